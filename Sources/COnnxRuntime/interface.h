// The part of ONNX Runtime's C interface that is used here, so that a build needs none of the runtime's files.
//
// The runtime hands out a table of functions, to which later versions only append. Each function is declared with
// its place in that table: its offset in `struct OrtApi` of onnxruntime_c_api.h, counted in pointers.
#pragma once

#include <stddef.h>
#include <stdint.h>

// The oldest version with all that is used: 1.22.
enum { API_VERSION = 22 };
enum { LOG_ONLY_FATAL = 4, FLOAT_ELEMENTS = 1, ARENA_ALLOCATOR = 1, DEFAULT_MEMORY = 0 };

typedef struct Status Status;
typedef struct Environment Environment;
typedef struct Options Options;
typedef struct Session Session;
typedef struct Memory Memory;
typedef struct Value Value;
typedef struct Shape Shape;
typedef struct Allocator Allocator;

typedef void (*const Table[])(void);

typedef struct {
  const Table *(*GetApi)(uint32_t version);
  const char *(*GetVersionString)(void);
} ApiBase;

#define FUNCTION(place, result, name, ...) \
  enum { name##_place = place };           \
  typedef result (*name##_type)(__VA_ARGS__)

#define CALL(table, name, ...) ((name##_type)(*(table))[name##_place])(__VA_ARGS__)

FUNCTION(2, const char *, GetErrorMessage, const Status *);
FUNCTION(3, Status *, CreateEnv, int log_level, const char *log_name, Environment **);
FUNCTION(6, Status *, DisableTelemetryEvents, const Environment *);
FUNCTION(8, Status *, CreateSessionFromArray, const Environment *, const void *, size_t, const Options *, Session **);
FUNCTION(9, Status *, Run, Session *, const void *run_options, char *const *input_names, Value *const *inputs,
         size_t input_count, char *const *output_names, size_t output_count, Value **outputs);
FUNCTION(10, Status *, CreateSessionOptions, Options **);
FUNCTION(17, Status *, DisableMemPattern, Options *);
FUNCTION(24, Status *, SetIntraOpNumThreads, Options *, int);
FUNCTION(25, Status *, SetInterOpNumThreads, Options *, int);
FUNCTION(36, Status *, SessionGetInputName, const Session *, size_t index, Allocator *, char **);
FUNCTION(37, Status *, SessionGetOutputName, const Session *, size_t index, Allocator *, char **);
FUNCTION(49, Status *, CreateTensorWithDataAsOrtValue, const Memory *, const void *, size_t bytes,
         const int64_t *dimensions, size_t rank, int element_type, Value **);
FUNCTION(51, Status *, GetTensorMutableData, Value *, void **);
FUNCTION(60, Status *, GetTensorElementType, const Shape *, int *);
FUNCTION(61, Status *, GetDimensionsCount, const Shape *, size_t *);
FUNCTION(62, Status *, GetDimensions, const Shape *, int64_t *, size_t rank);
FUNCTION(64, Status *, GetTensorShapeElementCount, const Shape *, size_t *);
FUNCTION(65, Status *, GetTensorTypeAndShape, const Value *, Shape **);
FUNCTION(69, Status *, CreateCpuMemoryInfo, int allocator_type, int memory_type, Memory **);
FUNCTION(76, Status *, AllocatorFree, Allocator *, void *);
FUNCTION(78, Status *, GetAllocatorWithDefaultOptions, Allocator **);
FUNCTION(93, void, ReleaseStatus, Status *);
FUNCTION(94, void, ReleaseMemoryInfo, Memory *);
FUNCTION(95, void, ReleaseSession, Session *);
FUNCTION(96, void, ReleaseValue, Value *);
FUNCTION(99, void, ReleaseTensorTypeAndShapeInfo, Shape *);
FUNCTION(100, void, ReleaseSessionOptions, Options *);
FUNCTION(130, Status *, AddSessionConfigEntry, Options *, const char *key, const char *value);
