#include "render/canvas/image_cache.hpp"

namespace gridcade::render {

void ImageCache::reset(int capacity) {
  table_.fill({});
  entries_ = 0;
  used_ = 0;
  if (capacity <= capacity_) return;
  capacity_ = capacity;
  pixels_.reset();
  pixels_ = allocate_pixels(capacity);
}

ImageCache::Found ImageCache::find(std::uint64_t key, int count) {
  std::size_t slot = key % table_size;
  for (; table_[slot].key != 0; slot = (slot + 1) % table_size) {
    if (table_[slot].key == key) return {pixels_.get() + table_[slot].start, false};
  }
  count += pixels_past_end;
  if (used_ + count > capacity_ || entries_ == table_size / 2) {
    reset(count);
    slot = key % table_size;
  }
  ++entries_;
  table_[slot] = {key, used_};
  used_ += count;
  return {pixels_.get() + table_[slot].start, true};
}

}  // namespace gridcade::render
