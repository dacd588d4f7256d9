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

/// Loads a model that will run on the calling thread alone. Weights that it does not hold are in `weights_folder`.
OnnxSession *_Nullable onnx_open(const OnnxLibrary *library, const void *_Nullable model, size_t bytes,
                                 const char *weights_folder);
void onnx_close(OnnxSession *session);

typedef struct {
  size_t count;
  size_t last_dimension;
} OnnxShape;

/// Runs the model on three planes. The output is valid until the session's next run.
const float *_Nullable onnx_run(OnnxSession *session, const float *planes, size_t width, size_t height,
                                OnnxShape *shape);

#pragma clang assume_nonnull end
