#include "cli/unpack.hpp"

#include <zlib.h>

#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>

#include "decoding/to_utf8.hpp"
#include "formats/limits.hpp"

namespace gridcade::cli {
namespace {

std::vector<Bytef> from_base64url(std::string payload) {
  namespace iterators = boost::archive::iterators;
  using Decoder = iterators::transform_width<iterators::binary_from_base64<const char*>, 8, 6>;
  std::ranges::replace(payload, '-', '+');
  std::ranges::replace(payload, '_', '/');
  std::vector<Bytef> bytes(payload.size() * 6 / 8);
  Decoder next(payload.c_str());
  for (Bytef& byte : bytes) {
    byte = static_cast<Bytef>(*next);
    ++next;
  }
  return bytes;
}

/// It stops just past a link's limit.
classroom::Unpacked inflated(std::vector<Bytef> packed) {
  z_stream stream{};
  int status = inflateInit2(&stream, -MAX_WBITS);
  stream.next_in = packed.data();
  stream.avail_in = static_cast<uInt>(packed.size());
  std::string bytes;
  std::array<Bytef, 4096> block{};
  while (status == Z_OK && bytes.size() <= limits::link_bytes) {
    stream.next_out = block.data();
    stream.avail_out = block.size();
    status = inflate(&stream, Z_NO_FLUSH);
    bytes.append(block.data(), stream.next_out);
  }
  inflateEnd(&stream);
  return {to_utf8(std::move(bytes)), status == Z_STREAM_END};
}

}  // namespace

Reading<std::string> unpack(classroom::FoundLink link) {
  classroom::LinkUnpacking unpacking(std::move(link));
  while (const std::string* const payload = unpacking.next_payload())
    unpacking.take(inflated(from_base64url(*payload)));
  return classroom::file_in(unpacking.result());
}

}  // namespace gridcade::cli
