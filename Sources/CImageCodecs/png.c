#include "failure.h"

#include <png.h>

static bool read_header(png_image *png, CodecFile file, CodecError *error) {
  *png = (png_image){.version = PNG_IMAGE_VERSION};
  return png_image_begin_read_from_memory(png, file.bytes, file.count) || fail(error, png->message);
}

const char *codec_png_version(void) { return png_get_libpng_ver(NULL); }

bool codec_png_measure(CodecFile file, CodecSize *size, CodecError *error) {
  png_image png;
  if (!read_header(&png, file, error)) return false;
  *size = (CodecSize){png.width, png.height};
  png_image_free(&png);
  return true;
}

bool codec_png_decode(CodecFile file, CodecImage image, CodecError *error) {
  png_image png;
  if (!read_header(&png, file, error)) return false;
  png.format = PNG_FORMAT_RGBA;
  // Without this flag, libpng takes untagged 16-bit samples for linear light and brightens them.
  png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
  bool done = has_size(image, png.width, png.height)
                ? png_image_finish_read(&png, NULL, image.pixels, 0, NULL) || fail(error, png.message)
                : fail(error, size_mismatch);
  png_image_free(&png);
  return done;
}

bool codec_png_encode(CodecImage image, CodecOutput *output, CodecError *error) {
  FILE *stream = open_memstream((char **)&output->bytes, &output->count);
  if (!stream) return fail(error, "out of memory");
  png_image png = {
    .version = PNG_IMAGE_VERSION,
    .width = (png_uint_32)image.size.width,
    .height = (png_uint_32)image.size.height,
    .format = image.channels == 1 ? PNG_FORMAT_GRAY : PNG_FORMAT_RGB,
  };
  bool done = png_image_write_to_stdio(&png, stream, 0, image.pixels, 0, NULL) || fail(error, png.message);
  fclose(stream);
  return done;
}
