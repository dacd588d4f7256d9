#include "COnnxRuntime.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "interface.h"

static _Thread_local char failure[512];

const char *onnx_failure(void) { return failure; }

static void *fail(const char *message) {
  snprintf(failure, sizeof failure, "%s", message);
  return NULL;
}

struct OnnxLibrary {
  const Table *api;
  const char *version;
  Environment *environment;
  Allocator *allocator;
};

struct OnnxSession {
  const OnnxLibrary *library;
  Session *session;
  Memory *memory;
  char *input_name, *output_name;
  Value *output;
};

static bool succeeded(const Table *api, Status *status) {
  if (!status) return true;
  fail(CALL(api, GetErrorMessage, status));
  CALL(api, ReleaseStatus, status);
  return false;
}

#define TRY(...) succeeded(api, CALL(api, __VA_ARGS__))

// The runtime complains on standard error when it is asked for an interface newer than its own.
static bool is_too_old(const char *version) {
  int major = 0, minor = 0;
  sscanf(version, "%d.%d", &major, &minor);
  return major <= 1 && minor < API_VERSION;
}

const OnnxLibrary *onnx_load(const char *path) {
  void *handle = dlopen(path, RTLD_LAZY | RTLD_LOCAL);
  const ApiBase *(*base)(void) = handle ? dlsym(handle, "OrtGetApiBase") : NULL;
  if (!base) return fail(dlerror());
  OnnxLibrary found = {.version = base()->GetVersionString()};
  if (is_too_old(found.version)) return fail("the library is older than version 1.22");
  const Table *api = found.api = base()->GetApi(API_VERSION);
  bool ready = TRY(CreateEnv, LOG_ONLY_FATAL, "tagbench", &found.environment) &&
               TRY(DisableTelemetryEvents, found.environment) &&
               TRY(GetAllocatorWithDefaultOptions, &found.allocator);
  if (!ready) return NULL;
  OnnxLibrary *library = malloc(sizeof found);
  return library ? memcpy(library, &found, sizeof found) : fail("out of memory");
}

const char *onnx_version(const OnnxLibrary *library) { return library->version; }

OnnxSession *onnx_open(const OnnxLibrary *library, const void *model, size_t bytes, const char *folder) {
  const Table *api = library->api;
  OnnxSession *self = calloc(1, sizeof *self);
  if (!self) return fail("out of memory");
  self->library = library;
  Options *options = NULL;
  // A memory pattern would be planned and kept for every input size, and nearly every input has its own.
  bool ready = TRY(CreateSessionOptions, &options) && TRY(SetIntraOpNumThreads, options, 1) &&
               TRY(SetInterOpNumThreads, options, 1) && TRY(DisableMemPattern, options) &&
               TRY(AddSessionConfigEntry, options, "session.model_external_initializers_file_folder_path", folder) &&
               TRY(CreateSessionFromArray, library->environment, model, bytes, options, &self->session) &&
               TRY(SessionGetInputName, self->session, 0, library->allocator, &self->input_name) &&
               TRY(SessionGetOutputName, self->session, 0, library->allocator, &self->output_name) &&
               TRY(CreateCpuMemoryInfo, ARENA_ALLOCATOR, DEFAULT_MEMORY, &self->memory);
  CALL(api, ReleaseSessionOptions, options);
  if (ready) return self;
  onnx_close(self);
  return NULL;
}

void onnx_close(OnnxSession *self) {
  const Table *api = self->library->api;
  Allocator *allocator = self->library->allocator;
  CALL(api, ReleaseValue, self->output);
  CALL(api, ReleaseMemoryInfo, self->memory);
  CALL(api, ReleaseSession, self->session);
  TRY(AllocatorFree, allocator, self->input_name);
  TRY(AllocatorFree, allocator, self->output_name);
  free(self);
}

static bool measure(const Table *api, const Value *tensor, OnnxShape *shape) {
  Shape *info = NULL;
  int type;
  int64_t dimensions[4];
  size_t rank = 0;
  bool done = TRY(GetTensorTypeAndShape, tensor, &info) && TRY(GetTensorElementType, info, &type) &&
              TRY(GetTensorShapeElementCount, info, &shape->count) && TRY(GetDimensionsCount, info, &rank) &&
              ((type == FLOAT_ELEMENTS && rank >= 1 && rank <= 4) ||
               fail("the model's output is not a tensor of floats")) &&
              TRY(GetDimensions, info, dimensions, rank);
  if (done) shape->last_dimension = (size_t)dimensions[rank - 1];
  CALL(api, ReleaseTensorTypeAndShapeInfo, info);
  return done;
}

const float *onnx_run(OnnxSession *self, const float *input_values, size_t count, const int64_t *dimensions,
                      size_t rank, OnnxShape *shape) {
  const Table *api = self->library->api;
  CALL(api, ReleaseValue, self->output);
  self->output = NULL;
  Value *input = NULL;
  void *values = NULL;
  bool done = TRY(CreateTensorWithDataAsOrtValue, self->memory, input_values, count * sizeof *input_values,
                  dimensions, rank, FLOAT_ELEMENTS, &input) &&
              TRY(Run, self->session, NULL, &self->input_name, &input, 1, &self->output_name, 1, &self->output) &&
              measure(api, self->output, shape) && TRY(GetTensorMutableData, self->output, &values);
  CALL(api, ReleaseValue, input);
  return done ? values : NULL;
}
