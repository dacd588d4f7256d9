#include "CSentencePiece.h"

#include <sentencepiece_processor.h>

#include <algorithm>
#include <memory>

struct SentencePiece {
  sentencepiece::SentencePieceProcessor processor;
};

SentencePiece *sentencepiece_open(const char *path) {
  auto tokenizer = std::make_unique<SentencePiece>();
  return tokenizer->processor.Load(path).ok() ? tokenizer.release() : nullptr;
}

void sentencepiece_close(SentencePiece *tokenizer) { delete tokenizer; }

size_t sentencepiece_encode(const SentencePiece *tokenizer, const char *text, int *tokens, size_t capacity) {
  const auto all = tokenizer->processor.EncodeAsIds(text);
  const size_t count = std::min(all.size(), capacity);
  std::copy_n(all.begin(), count, tokens);
  return count;
}
