// Runs models of one float input and one float output through ONNX Runtime, which is loaded on demand.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#pragma clang assume_nonnull begin

typedef struct OnnxLibrary OnnxLibrary;
typedef struct OnnxSession OnnxSession;

/// Why the calling thread's last failed call failed.
const char *onnx_failure(void);

/// Loads the runtime for the life of the process.
const OnnxLibrary *_Nullable onnx_load(const char *path);
const char *onnx_version(const OnnxLibrary *library);

/// Loads a model that will run on the calling thread alone. `folder` holds its external data, if it has any.
OnnxSession *_Nullable onnx_open(const OnnxLibrary *library, const void *_Nullable model, size_t bytes,
                                 const char *folder);
void onnx_close(OnnxSession *session);

typedef struct {
  size_t count;
  size_t last_dimension;
} OnnxShape;

/// Runs the model on `count` values in the given dimensions. The output is valid until the session's next run.
const float *_Nullable onnx_run(OnnxSession *session, const float *input_values, size_t count,
                                const int64_t *dimensions, size_t rank, OnnxShape *shape);

#pragma clang assume_nonnull end
