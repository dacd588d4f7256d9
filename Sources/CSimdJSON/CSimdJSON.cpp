#include "CSimdJSON.h"

#include <cstring>
#include <simdjson.h>

using namespace simdjson::dom;

struct json_parser : parser {};

static element unwrap(const json_value *value) {
  element result;
  std::memcpy(static_cast<void *>(&result), value->element, sizeof result);
  return result;
}

static json_value wrap(element source, std::string_view name = {}) {
  json_value value = {};
  static_assert(sizeof source <= sizeof value.element);
  std::memcpy(value.element, &source, sizeof source);
  value.name = {name.data(), name.size()};

  if (std::string_view string; !source.get(string)) {
    value.kind = json_kind_string;
    value.string = {string.data(), string.size()};
  } else if (!source.get(value.number)) {
    value.kind = json_kind_number;
  } else if (object members; !source.get(members)) {
    value.kind = json_kind_object;
    value.count = members.size();
  } else if (array elements; !source.get(elements)) {
    value.kind = json_kind_array;
    value.count = elements.size();
  } else if (bool flag; !source.get(flag)) {
    value.kind = json_kind_bool;
    value.number = flag;
  }
  return value;
}

json_parser *json_parser_new(void) { return new json_parser; }

void json_parser_free(json_parser *parser) { delete parser; }

bool json_parse(json_parser *parser, const void *bytes, size_t count, json_value *root) {
  element parsed;
  if (parser->parse(static_cast<const char *>(bytes), count).get(parsed)) return false;
  *root = wrap(parsed);
  return true;
}

bool json_find(const json_value *object, const void *name, size_t count, json_value *member) {
  element found;
  if (unwrap(object).at_key({static_cast<const char *>(name), count}).get(found)) return false;
  *member = wrap(found);
  return true;
}

void json_children(const json_value *parent, json_value *children) {
  // simdjson's count stops at 2²⁴ − 1, so there may be more children than room.
  size_t index = 0;
  if (object members; !unwrap(parent).get(members)) {
    for (auto member : members)
      if (index < parent->count) children[index++] = wrap(member.value, member.key);
  } else if (array elements; !unwrap(parent).get(elements)) {
    for (auto child : elements)
      if (index < parent->count) children[index++] = wrap(child);
  }
}
