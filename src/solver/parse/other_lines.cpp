#include "solver/parse/other_lines.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "solver/parse/text.hpp"

namespace clumsy_crucible {
namespace {

constexpr std::string_view kSourcePunctuation = "\"'`[](){}\\";

/// Three letters together, in any alphabet.
bool has_word(std::string_view line) {
  const auto is_wordy = [](char c, bool /*value*/) {
    return is_letter(c) || static_cast<unsigned char>(c) >= 0x80;
  };
  // One character outside ASCII is up to four bytes, and is more likely damage than a word.
  const std::ptrdiff_t size = std::any_of(line.begin(), line.end(), is_letter) ? 3 : 5;
  return std::search_n(line.begin(), line.end(), size, true, is_wordy) != line.end();
}

/// The most digits in one piece of the line. Punctuation such as a date's ends a piece, and so
/// does a separator unless it follows a lone digit, as in a row of "1 2 3".
std::size_t most_digits_together(std::string_view line) {
  std::size_t most = 0;
  std::size_t digits = 0;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const bool is_separator = std::string_view(" \t,;").find(line[i]) != kNowhere;
    const bool follows_lone_digit =
        i >= 1 && !is_letter(line[i - 1]) && (i < 2 || !is_digit(line[i - 2]));
    if (is_digit(line[i])) {
      most = std::max(most, ++digits);
    } else if (is_separator ? !follows_lone_digit : !is_letter(line[i])) {
      digits = 0;
    }
  }
  return most;
}

/// Such as "-----", or the quotes and brackets that open or close a block of source code.
bool is_only_punctuation(std::string_view line) {
  return (line.find_first_not_of("-=_*#/") == kNowhere && line.size() >= 3) ||
         (line.find_first_not_of(kSourcePunctuation) == kNowhere && line.size() >= 2);
}

}  // namespace

bool is_fence(std::string_view line) {
  if (!line.starts_with("```") && !line.starts_with("~~~")) return false;
  return std::none_of(line.begin(), line.end(), is_digit);
}

bool could_be_damaged_row(std::string_view line, std::size_t width) {
  if (is_only_punctuation(line)) return false;
  const std::size_t digits = std::count_if(line.begin(), line.end(), is_digit);
  const bool is_one_piece = line.find_first_of(" \t,;") == kNowhere;
  if (is_one_piece && line.size() == width) return true;
  if (digits == 0) return false;

  const bool is_comment = line.starts_with("# ") || line.starts_with("// ");
  if (!is_comment && !has_word(line)) return true;
  if (is_one_piece && digits > 6 && 2 * digits > line.size()) return true;
  // A title may hold a day or a year, but not most of a row.
  const std::size_t together = most_digits_together(line);
  const bool is_day_or_year =
      (width == 2 && line.find("17") != kNowhere) || (width == 4 && line.find("2023") != kNowhere);
  return together > 4 ? 2 * together >= width : together == width && !is_day_or_year;
}

bool holds_whole_row(std::string_view line, std::size_t width) {
  return width > 0 && most_digits_together(line) == width;
}

std::size_t find_source_punctuation(std::string_view line) {
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (kSourcePunctuation.find(line[at]) == kNowhere) continue;
    const std::string_view before = trimmed(line.substr(0, at));
    const std::string_view after = trimmed(line.substr(at + 1));
    if ((!before.empty() && is_digit(before.back())) || (!after.empty() && is_digit(after[0]))) {
      return at;
    }
  }
  return kNowhere;
}

void reject_failed_download(std::string_view text) {
  struct Symptom {
    std::string_view words;
    std::string_view advice;
  };
  constexpr std::string_view kWebPage = "it holds an HTML page; log in and save the input as text";
  static constexpr std::array<Symptom, 8> kSymptoms{{
      {"Puzzle inputs differ",
       "you were not logged in; renew your session cookie and download it again"},
      {"Please don't repeatedly", "the puzzle was not unlocked yet; download it again"},
      {"404 Not Found", "the server answered 404; check the year and day, and download it again"},
      {"500 Internal Server",
       "the server answered 500; renew your session cookie and download it again"},
      {"<!DOCTYPE", kWebPage},
      {"<!doctype", kWebPage},
      {"<html", kWebPage},
      {"<HTML", kWebPage},
  }};
  const std::string_view head = text.substr(0, 512);
  for (const auto& [words, advice] : kSymptoms) {
    if (const std::size_t at = head.find(words); at != kNowhere) {
      throw ParseError(position_in(text, head.substr(at)),
                       "this is a failed download, not a grid: " + std::string(advice));
    }
  }
}

}  // namespace clumsy_crucible
