// simdjson's document, for Swift, which cannot use its templates.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct json_parser json_parser;

typedef enum __attribute__((enum_extensibility(closed))) json_kind {
  json_kind_null,
  json_kind_bool,
  json_kind_number,
  json_kind_string,
  json_kind_array,
  json_kind_object,
} json_kind;

/// UTF-8, which may hold a NUL.
typedef struct {
  const char *bytes;
  size_t count;
} json_text;

/// A value of the document that its parser read last.
typedef struct {
  json_kind kind;
  /// A number, or 1 for true.
  double number;
  json_text string;
  /// The elements of an array, or the members of an object.
  size_t count;
  /// Its name, if json_children gave it as a member.
  json_text name;
  /// simdjson's own handle.
  uint64_t element[2];
} json_value;

json_parser *json_parser_new(void);
void json_parser_free(json_parser *parser);

/// Whether the bytes are one JSON value in UTF-8.
bool json_parse(json_parser *parser, const void *bytes, size_t count, json_value *root);

/// Whether the object has a member of this name.
bool json_find(const json_value *object, const void *name, size_t count, json_value *member);

/// Writes the `count` children of an array or an object.
void json_children(const json_value *parent, json_value *children);

#ifdef __cplusplus
}
#endif
