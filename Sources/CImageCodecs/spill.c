// A progressive JPEG needs every coefficient at hand until its last scan, however small it is decoded: up to
// 8 bytes a pixel. libjpeg-turbo keeps them all in memory, but lets a program supply arrays of its own.
// These live in a temporary file, which saves each worker over half a gigabyte on a 108-megapixel photo.
#include "spill.h"

#include <jerror.h>
#include <stdbool.h>
#include <unistd.h>

typedef struct {
  int file;
  off_t length;
} Store;

/// An array of blocks in the store, of which a window of rows is in memory.
struct jvirt_barray_control {
  off_t start;
  size_t row_bytes;
  JBLOCKARRAY window;
  JDIMENSION first_row, row_count;
  bool is_changed;
};

static jvirt_barray_ptr request(j_common_ptr codec, int pool, boolean zeroed, JDIMENSION columns, JDIMENSION rows,
                                JDIMENSION window_rows) {
  Store *store = codec->client_data;
  jvirt_barray_ptr array = codec->mem->alloc_small(codec, pool, sizeof *array);
  *array = (struct jvirt_barray_control){
    .start = store->length,
    .row_bytes = columns * sizeof(JBLOCK),
    .window = codec->mem->alloc_barray(codec, pool, columns, window_rows),
  };
  // What was never written reads as zeros.
  store->length += (off_t)(rows * array->row_bytes);
  if (ftruncate(store->file, store->length) != 0) ERREXIT(codec, JERR_TFILE_WRITE);
  return array;
}

static off_t file_offset(jvirt_barray_ptr array, JDIMENSION window_row) {
  return array->start + (off_t)((array->first_row + window_row) * array->row_bytes);
}

static JBLOCKARRAY move_window(j_common_ptr codec, jvirt_barray_ptr array, JDIMENSION first_row, JDIMENSION row_count,
                               boolean writable) {
  int file = ((Store *)codec->client_data)->file;
  ssize_t bytes = (ssize_t)array->row_bytes;
  for (JDIMENSION row = 0; array->is_changed && row < array->row_count; row++) {
    ssize_t written = pwrite(file, array->window[row], array->row_bytes, file_offset(array, row));
    if (written != bytes) ERREXIT(codec, JERR_TFILE_WRITE);
  }
  array->first_row = first_row;
  array->row_count = row_count;
  array->is_changed = writable;
  for (JDIMENSION row = 0; row < row_count; row++) {
    ssize_t loaded = pread(file, array->window[row], array->row_bytes, file_offset(array, row));
    if (loaded != bytes) ERREXIT(codec, JERR_TFILE_READ);
  }
  return array->window;
}

FILE *spill_large_coefficients(j_decompress_ptr decoder, size_t most_bytes) {
  size_t bytes = 0;
  for (int index = 0; index < decoder->num_components; index++) {
    const jpeg_component_info *component = &decoder->comp_info[index];
    bytes += (size_t)component->width_in_blocks * component->height_in_blocks * sizeof(JBLOCK);
  }
  if (!jpeg_has_multiple_scans(decoder) || bytes <= most_bytes) return NULL;
  Store *store = decoder->mem->alloc_small((j_common_ptr)decoder, JPOOL_IMAGE, sizeof *store);
  // Without a temporary file, memory must do.
  FILE *file = tmpfile();
  if (!file) return NULL;
  *store = (Store){.file = fileno(file)};
  decoder->client_data = store;
  decoder->mem->request_virt_barray = request;
  decoder->mem->access_virt_barray = move_window;
  return file;
}
