// The part of SentencePiece, which has only a C++ interface, that turns text into tokens.
#pragma once

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

#pragma clang assume_nonnull begin

typedef struct SentencePiece SentencePiece;

/// Loads a tokenizer.model; null if the file is none.
SentencePiece *_Nullable sentencepiece_open(const char *path);
void sentencepiece_close(SentencePiece *tokenizer);

/// Writes the first `capacity` tokens of a text, and returns how many it wrote.
size_t sentencepiece_encode(const SentencePiece *tokenizer, const char *text, int *tokens, size_t capacity);

#pragma clang assume_nonnull end

#ifdef __cplusplus
}
#endif
