// Writes each song, with all its layers, to a WAV file in the given folder, and prints its peak and its loudness.
#include <cmath>
#include <cstdio>
#include <filesystem>
#include <fstream>

#include "../tests/unit/songs.hpp"
#include "core/message.hpp"

namespace {

void write_wav(const std::filesystem::path& path, const std::vector<float>& samples) {
  constexpr std::uint32_t rate = gridcade::test::song_rate;
  const auto bytes = static_cast<std::uint32_t>(samples.size() * sizeof(float));
  std::ofstream file(path, std::ios::binary);
  const auto write = [&](const auto&... values) {
    (file.write(reinterpret_cast<const char*>(&values), sizeof values), ...);
  };
  constexpr std::uint16_t as_floats = 3;
  file << "RIFF";
  write(bytes + 36);
  file << "WAVEfmt ";
  write(16U, as_floats, std::uint16_t{1}, rate, rate * 4, std::uint16_t{4}, std::uint16_t{32});
  file << "data";
  write(bytes);
  for (const float sample : samples) write(sample);
}

}  // namespace

int main(int count, char** arguments) {  // NOLINT(bugprone-exception-escape): a benchmark may stop so
  using namespace gridcade;
  const std::filesystem::path folder = count > 1 ? arguments[1] : ".";
  for (const auto& [name, text] : test::all_songs()) {
    const std::vector<float> samples = test::samples_of(view::Song::read(text).value());
    write_wav(folder / (std::string(name) + ".wav"), samples);
    std::puts(format("{}: {} s; its peak is {}% of full scale, and its loudness {} tenths of a dB",
                     {name, samples.size() / test::song_rate, std::lrint(100 * test::peak_of(samples)),
                      std::lrint(10 * test::decibels_of(samples))})
                  .c_str());
  }
}
