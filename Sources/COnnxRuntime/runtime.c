#include "COnnxRuntime.h"

#include <stdio.h>

static _Thread_local char failure[512];

const char *onnx_failure(void) { return failure; }

static void *fail(const char *message) {
  snprintf(failure, sizeof failure, "%s", message);
  return NULL;
}

// No build system notices a header that appears later, so scripts/setup-neural touches this file.
#if __has_include(<onnxruntime/onnxruntime_c_api.h>)

#include <dlfcn.h>
#include <onnxruntime/onnxruntime_c_api.h>

struct OnnxLibrary {
  const OrtApi *api;
  const char *version;
  OrtEnv *environment;
  OrtAllocator *allocator;
};

struct OnnxSession {
  const OnnxLibrary *library;
  OrtSession *session;
  OrtMemoryInfo *memory;
  char *input_name, *output_name;
  OrtValue *output;
};

static bool succeeded(const OrtApi *api, OrtStatus *status) {
  if (!status) return true;
  fail(api->GetErrorMessage(status));
  api->ReleaseStatus(status);
  return false;
}

#define TRY(call) succeeded(api, api->call)

// The runtime complains on standard error when it is asked for an API newer than its own.
static bool is_too_old(const char *version) {
  int major = 0, minor = 0;
  sscanf(version, "%d.%d", &major, &minor);
  return major <= 1 && minor < ORT_API_VERSION;
}

const OnnxLibrary *onnx_load(const char *path) {
  void *handle = dlopen(path, RTLD_LAZY | RTLD_LOCAL);
  __typeof__(OrtGetApiBase) *base = handle ? dlsym(handle, "OrtGetApiBase") : NULL;
  if (!base) return fail(dlerror());
  OnnxLibrary found = {.version = base()->GetVersionString()};
  if (is_too_old(found.version)) return fail("the library is older than the header of this build");
  const OrtApi *api = found.api = base()->GetApi(ORT_API_VERSION);
  bool ready = TRY(CreateEnv(ORT_LOGGING_LEVEL_FATAL, "tagbench", &found.environment)) &&
               TRY(DisableTelemetryEvents(found.environment)) &&
               TRY(GetAllocatorWithDefaultOptions(&found.allocator));
  if (!ready) return NULL;
  OnnxLibrary *library = malloc(sizeof found);
  return library ? memcpy(library, &found, sizeof found) : fail("out of memory");
}

const char *onnx_version(const OnnxLibrary *library) { return library->version; }

OnnxSession *onnx_open(const OnnxLibrary *library, const char *model_path) {
  const OrtApi *api = library->api;
  OnnxSession *self = calloc(1, sizeof *self);
  if (!self) return fail("out of memory");
  self->library = library;
  OrtSessionOptions *options = NULL;
  // A memory pattern would be planned and kept for every input size, and nearly every input has its own.
  bool ready = TRY(CreateSessionOptions(&options)) && TRY(SetIntraOpNumThreads(options, 1)) &&
               TRY(SetInterOpNumThreads(options, 1)) && TRY(DisableMemPattern(options)) &&
               TRY(CreateSession(library->environment, model_path, options, &self->session)) &&
               TRY(SessionGetInputName(self->session, 0, library->allocator, &self->input_name)) &&
               TRY(SessionGetOutputName(self->session, 0, library->allocator, &self->output_name)) &&
               TRY(CreateCpuMemoryInfo(OrtArenaAllocator, OrtMemTypeDefault, &self->memory));
  api->ReleaseSessionOptions(options);
  if (ready) return self;
  onnx_close(self);
  return NULL;
}

void onnx_close(OnnxSession *self) {
  const OrtApi *api = self->library->api;
  OrtAllocator *allocator = self->library->allocator;
  api->ReleaseValue(self->output);
  api->ReleaseMemoryInfo(self->memory);
  api->ReleaseSession(self->session);
  allocator->Free(allocator, self->input_name);
  allocator->Free(allocator, self->output_name);
  free(self);
}

char *onnx_metadata(const OnnxSession *self, const char *key) {
  const OrtApi *api = self->library->api;
  OrtAllocator *allocator = self->library->allocator;
  OrtModelMetadata *metadata = NULL;
  char *value = NULL;
  bool found = TRY(SessionGetModelMetadata(self->session, &metadata)) &&
               TRY(ModelMetadataLookupCustomMetadataMap(metadata, allocator, key, &value)) && value;
  char *copy = found ? strdup(value) : NULL;
  allocator->Free(allocator, value);
  api->ReleaseModelMetadata(metadata);
  return copy;
}

static bool measure(const OrtApi *api, const OrtValue *tensor, OnnxShape *shape) {
  OrtTensorTypeAndShapeInfo *info = NULL;
  ONNXTensorElementDataType type;
  int64_t dimensions[4];
  size_t rank = 0;
  bool done = TRY(GetTensorTypeAndShape(tensor, &info)) && TRY(GetTensorElementType(info, &type)) &&
              TRY(GetTensorShapeElementCount(info, &shape->count)) && TRY(GetDimensionsCount(info, &rank)) &&
              ((type == ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT && rank >= 1 && rank <= 4) ||
               fail("the model's output is not a tensor of floats")) &&
              TRY(GetDimensions(info, dimensions, rank));
  if (done) shape->last_dimension = (size_t)dimensions[rank - 1];
  api->ReleaseTensorTypeAndShapeInfo(info);
  return done;
}

const float *onnx_run(OnnxSession *self, const float *planes, size_t width, size_t height, OnnxShape *shape) {
  const OrtApi *api = self->library->api;
  api->ReleaseValue(self->output);
  self->output = NULL;
  const int64_t dimensions[] = {1, 3, (int64_t)height, (int64_t)width};
  OrtValue *input = NULL;
  void *values = NULL;
  bool done = TRY(CreateTensorWithDataAsOrtValue(self->memory, (void *)planes, 3 * width * height * sizeof *planes,
                                                 dimensions, 4, ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT, &input)) &&
              TRY(Run(self->session, NULL, (const char *const *)&self->input_name, (const OrtValue *const *)&input,
                      1, (const char *const *)&self->output_name, 1, &self->output)) &&
              measure(api, self->output, shape) && TRY(GetTensorMutableData(self->output, &values));
  api->ReleaseValue(input);
  return done ? values : NULL;
}

#else

// Since nothing can be loaded, the other functions are never reached.
const OnnxLibrary *onnx_load(const char *path) { return fail("this tagbench was built without its header"); }
const char *onnx_version(const OnnxLibrary *library) { __builtin_trap(); }
OnnxSession *onnx_open(const OnnxLibrary *library, const char *model_path) { __builtin_trap(); }
void onnx_close(OnnxSession *session) { __builtin_trap(); }
char *onnx_metadata(const OnnxSession *session, const char *key) { __builtin_trap(); }
const float *onnx_run(OnnxSession *session, const float *planes, size_t width, size_t height, OnnxShape *shape) {
  __builtin_trap();
}

#endif
