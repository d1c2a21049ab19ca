#include <fmt/format.h>

#include <fstream>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "debugger/diagnose/answer.hpp"
#include "debugger/diagnose/table.hpp"
#include "platform/folders.hpp"
#include "show/words.hpp"
#include "solver/puzzle/grid_text.hpp"

namespace clumsy_crucible::cli {

Exit run_tests(const Arguments& arguments) {
  const fs::path folder = to_path(arguments.folder);
  const std::string name = quote(arguments.folder);
  if (std::error_code error; !fs::create_directory(folder, error)) {
    throw Failure(!error || error == std::errc::file_exists
                      ? fmt::format("{} is already there; name a new folder", name)
                      : fmt::format("cannot make {}: {}", name, error.message()));
  }
  const auto write = [&](const std::string& file, const std::string& text) {
    if (std::ofstream(folder / file, std::ios::binary) << text << std::flush) return;
    throw Failure(fmt::format("cannot write {} in {}; check that the disk has room", file, name));
  };

  std::string answers =
      "# Each line has a file, its right answer, and what a wrong answer means. One bug can make\n"
      "# several files fail, so start with the first line whose words fit your answer.\n";
  int written = 0;
  for (const Part part : {Part::kOne, Part::kTwo}) {
    if (arguments.part.value_or(part) != part) continue;
    for (int count = 0; const auto& [title, grid, meaning] : test_files(part)) {
      const std::string file = fmt::format("part{}-{:02}-{}.txt", number(part), ++count, title);
      write(file, to_text(grid));
      answers += fmt::format("{:48} {:4}  {}\n", file, right_answer(grid, part).value(), meaning);
      ++written;
    }
  }
  write("answers.txt", answers);
  say(fmt::format("Wrote {} grids into {}. Their answers are in answers.txt there.", written,
                  name));
  return Exit::kYes;
}

}  // namespace clumsy_crucible::cli
