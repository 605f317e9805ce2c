#include <doctest/doctest.h>

#include <numbers>
#include <numeric>

#include "arcade/play.hpp"
#include "games/arcade/ghosts.hpp"
#include "songs.hpp"
#include "view/sequencer.hpp"
#include "view/sounds.hpp"

namespace gridcade::view {
namespace {

constexpr auto shared_effects = std::to_array<Sound>(
    {sounds::footstep, sounds::thud, sounds::key, sounds::unlock, sounds::go, sounds::nibble, sounds::power,
     sounds::gulp, sounds::spotted, sounds::revived, sounds::caught, sounds::fanfare, sounds::farewell});

/// The share of a sound's energy that passes a fourth-order high-pass filter at 250 Hz.
double share_above_250_hertz(Sound sound) {
  const std::vector<float> samples = synthesise(sound, samples_per_second(sound));
  std::vector<double> passed(samples.begin(), samples.end());
  const double k = std::tan(std::numbers::pi * 250 / samples_per_second(sound));
  for (const double q : {0.5412, 1.3066}) {  // Butterworth's two sections
    const double gain = 1 / (1 + k / q + k * k);
    std::array<double, 2> state{};
    for (double& value : passed) {
      const double input = value * gain;
      value = input + state[0];
      state = {state[1] - 2 * input - 2 * (k * k - 1) * gain * value, input - (1 - k / q + k * k) * gain * value};
    }
  }
  return std::inner_product(passed.begin(), passed.end(), passed.begin(), 0.) /
         std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.);
}

TEST_CASE("a laptop's speakers can play most of every effect") {
  constexpr std::array hum{Note{0, 1, 110, 110, 0.2F, Timbre::swell}};
  CHECK(share_above_250_hertz(hum) < 0.1);
  for (const Sound sound : shared_effects) CHECK(share_above_250_hertz(sound) > 0.5);
}

TEST_CASE("every effect can be heard, never clips, and starts and ends in silence") {
  for (const Sound sound : shared_effects) {
    const std::vector<float> samples = synthesise(sound, samples_per_second(sound));
    CHECK((test::peak_of(samples) > 0.05F && test::peak_of(samples) < 0.9F));
    CHECK(std::abs(samples.front()) < 0.001F);
    CHECK(std::abs(samples.back()) < 0.001F);
  }
}

bool is_white_key(float hertz) {
  const double semitones = 12 * std::log2(hertz / 16.352);
  constexpr std::array white{0L, 2L, 4L, 5L, 7L, 9L, 11L};
  return std::abs(semitones - std::rint(semitones)) < 0.25 && std::ranges::contains(white, std::lrint(semitones) % 12);
}

TEST_CASE("the effects are in the songs' key, also as they climb the scale") {
  const auto is_in_key = [](Sound sound, float pitch) {
    return std::ranges::all_of(sound, [&](const Note& note) {
      return note.timbre == Timbre::noise || note.from != note.to || is_white_key(note.from * pitch);
    });
  };
  CHECK_FALSE(is_in_key(sounds::fanfare, 1.4F));
  for (const Sound sound : shared_effects) CHECK(is_in_key(sound, 1));
  for (const Sound sound : std::initializer_list<Sound>{sounds::go, sounds::gulp, sounds::key}) {
    for (const float pitch : sounds::scale) CHECK(is_in_key(sound, pitch));
  }
}

TEST_CASE("each song has 32 bars in four layers, does not clip or click, and is as loud as the others") {
  std::vector<double> loudnesses;
  for (const auto& named : test::all_songs()) {
    CAPTURE(named.first);
    const Song song = Song::read(named.second).value();
    CHECK(song.bars() >= 32);
    for (std::size_t layer = 0; layer < layer_count; ++layer) {
      // Since a bar begins and ends in silence, any can follow any other.
      const std::vector<float> last = synthesise(song.notes_in(layer, song.bars() - 1), test::song_rate);
      REQUIRE(!last.empty());
      CHECK(std::max(std::abs(last.front()), std::abs(last.back())) < 0.002F);
    }
    const std::vector<float> samples = test::samples_of(song);
    CHECK(test::peak_of(samples) < 0.7F);
    loudnesses.push_back(test::decibels_of(samples));
  }
  CHECK(std::ranges::max(loudnesses) - std::ranges::min(loudnesses) < 1);
}

TEST_CASE("a song's digits follow its chords, and a dash holds a note") {
  const Song song = Song::read("tempo 120\nchords A C\npart 2 lead 10 F3\n1 - 5 A4+C5").value();
  const auto hertz_in = [&](std::size_t bar) {
    std::vector<long> all;
    for (const Note& note : song.notes_in(1, bar)) all.push_back(std::lrint(note.from));
    return all;
  };
  CHECK(hertz_in(0) == std::vector{220L, 330L, 440L, 523L});
  CHECK(hertz_in(3) == std::vector{262L, 392L, 440L, 523L});
  CHECK(song.notes_in(1, 0)[0].length == doctest::Approx(1.02));
  CHECK(song.notes_in(1, 0)[1].start == 1);
  CHECK(song.notes_in(0, 0).empty());
}

TEST_CASE("a song with a slip in it names the line") {
  for (const std::string line :
       {"tempo fast", "chords H", "part 5 reed 9", "part 1 harp 9", "part 1 reed", "1 H4", "1 | | 1"})
    CHECK(Song::read("chords A C\npart 1 reed 9\n" + line).error() == line);
  CHECK_FALSE(Song::read("chords A C E\npart 1 reed 9\n1 | 3"));
}

TEST_CASE("the sequencer gives each bar once and in time, and a layer that comes in joins the bar that is playing") {
  Music music{"tempo 120\nchords A C\npart 1 reed 9\n1\npart 2 bell 9\n3", {1}};
  Sequencer sequencer;
  CHECK_FALSE(sequencer.next(0));
  std::array<std::vector<long>, 2> starts;
  for (int tenths = 100; tenths < 175; ++tenths) {
    music.levels[1] = tenths >= 130 ? 1 : 0;
    sequencer.follow(music);
    if (const auto bar = sequencer.next(tenths / 10.)) starts.at(bar->layer).push_back(std::lrint(bar->start * 100));
  }
  CHECK(starts[0] == std::vector{1005L, 1205L, 1405L, 1605L, 1805L});
  CHECK(starts[1] == std::vector{1205L, 1405L, 1605L, 1805L});
}

TEST_CASE("PacMan's music follows the danger") {
  arcade::State state = arcade::game_on("%P........G%");
  CHECK(music_of(state).song.empty());
  press(state, Direction::up);
  wait(state, 20);
  CHECK(music_of(state).levels == std::array<float, 4>{1, 1, 1, 0});
  frighten_ghosts(state);
  CHECK(music_of(state).levels == std::array<float, 4>{1, 0, 0, 1});
}

}  // namespace
}  // namespace gridcade::view
