#pragma once

#include <stdio.h>

#include "CImageCodecs.h"

static const char *const size_mismatch = "its picture is not of the size that its header states";

/// Records `message` and returns false.
static inline bool fail(CodecError *error, const char *message) {
  snprintf(error->message, sizeof error->message, "%s", message);
  return false;
}

static inline bool has_size(CodecImage image, size_t width, size_t height) {
  return image.size.width == width && image.size.height == height;
}
