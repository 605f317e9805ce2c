#include "cli/unpack.hpp"

#include <zlib.h>

#include "formats/limits.hpp"

namespace gridcade::cli {
namespace {

std::vector<Bytef> from_base64url(std::string_view payload) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
  std::vector<Bytef> bytes;
  std::size_t bits = 0;
  for (unsigned count = 0; const char digit : payload) {
    bits = bits << 6U | digits.find(digit);
    count += 6;
    if (count >= 8) bytes.push_back(static_cast<Bytef>(bits >> (count -= 8)));
  }
  return bytes;
}

/// It stops just past a link's limit.
std::string inflated(std::vector<Bytef> packed) {
  z_stream stream{};
  if (inflateInit2(&stream, -MAX_WBITS) != Z_OK) return "";
  stream.next_in = packed.data();
  stream.avail_in = static_cast<uInt>(packed.size());
  std::string text;
  std::array<Bytef, 4096> block{};
  for (int status = Z_OK; status == Z_OK && text.size() <= limits::link_bytes;) {
    stream.next_out = block.data();
    stream.avail_out = block.size();
    status = inflate(&stream, Z_NO_FLUSH);
    text.append(block.data(), stream.next_out);
  }
  inflateEnd(&stream);
  return text;
}

}  // namespace

classroom::Text unpack(classroom::FoundLink link) {
  classroom::LinkUnpacking unpacking(std::move(link));
  while (const std::string* const payload = unpacking.next_payload())
    unpacking.take(inflated(from_base64url(*payload)));
  return classroom::text_of_link(unpacking.text());
}

}  // namespace gridcade::cli
