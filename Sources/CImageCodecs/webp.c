#include "failure.h"

#include <webp/decode.h>

int codec_webp_version(void) { return WebPGetDecoderVersion(); }

bool codec_webp_measure(CodecFile file, CodecSize *size, CodecError *error) {
  WebPBitstreamFeatures features;
  if (WebPGetFeatures(file.bytes, file.count, &features) != VP8_STATUS_OK) return fail(error, "its header is invalid");
  if (features.has_animation) return fail(error, "it is an animation");
  *size = (CodecSize){(size_t)features.width, (size_t)features.height};
  return true;
}

bool codec_webp_decode(CodecFile file, CodecImage image, CodecError *error) {
  size_t stride = image.size.width * image.channels;
  return WebPDecodeRGBAInto(file.bytes, file.count, image.pixels, stride * image.size.height, (int)stride) ||
         fail(error, "its picture data is invalid");
}
