// Holds the docs, the man page and the completions to the program.

#include <filesystem>
#include <sstream>
#include <vector>

#include "support/catch.hpp"
#include "support/samples.hpp"
#include "support/shell.hpp"

namespace clumsy_crucible::test {
namespace {

struct Example {
  std::string command;
  std::string output;
};

/// The paths of the README and of every page in docs/.
std::vector<std::string> pages() {
  std::vector<std::string> paths{SOURCE_DIR "/README.md"};
  for (const auto& entry : std::filesystem::directory_iterator(SOURCE_DIR "/docs")) {
    if (entry.path().extension() == ".md") paths.push_back(entry.path().string());
  }
  return paths;
}

/// Each "$ command" in a page's console blocks, with the lines under it.
std::vector<Example> examples_in(const std::string& page) {
  std::vector<Example> examples;
  std::istringstream lines(read_file(page));
  bool in_console = false;
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("```")) {
      in_console = line == "```console";
    } else if (in_console && line.starts_with("$ ")) {
      examples.push_back({line.substr(2), ""});
    } else if (in_console) {
      examples.back().output += line + '\n';
    }
  }
  return examples;
}

std::vector<std::string> words_of(const std::string& text) {
  std::istringstream stream(text);
  return {std::istream_iterator<std::string>(stream), {}};
}

TEST_CASE("the commands in the docs print what the docs show", "[posix][unsanitized]") {
  // A busy machine must not cut the experiments short.
  const std::string setup = R"(exec 2>&1
    clumsy-crucible() {
      [[ $1 != stress ]] || set -- stress --timeout 1000 "${@:2}"
      command clumsy-crucible "$@"
    }
  )";
  int examples_run = 0;
  for (const std::string& page : pages()) {
    const Shell sh;
    for (const Example& example : examples_in(page)) {
      ++examples_run;
      CAPTURE(page, example.command);
      CHECK(sh(setup + example.command).out == example.output);
    }
  }
  CHECK(examples_run >= 10);
}

TEST_CASE("every option in --help is in the docs, the man page and the completions") {
  const Shell sh;
  const std::string manual = MANUAL_DIR "/";
  const std::string docs = sh("cat docs/*.md").out;
  for (const char* command : {"", "explain", "check", "stress", "tests", "generate"}) {
    const std::string options = sh(fmt::format("clumsy-crucible {} --help | sed '/^Examples/,$d' | "
                                               "grep -oE -- '--[a-z-]+' | sort -u",
                                               command))
                                    .out;
    CAPTURE(command);
    REQUIRE(contains(options, "--help"));
    CHECK(sh(fmt::format("source '{}clumsy-crucible.bash'; COMP_WORDS=(cc {} --); "
                         "COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1)); _clumsy_crucible; "
                         "printf '%s\\n' \"${{COMPREPLY[@]}}\" | sort",
                         manual, command))
              .out == options);
    const std::string man_page =
        sh(fmt::format("tr -d '\\\\' < '{}clumsy-crucible.1'", manual)).out;
    for (const std::string& option : words_of(options)) {
      CAPTURE(option);
      CHECK(contains(docs, option));
      CHECK(contains(man_page, option));
      CHECK(contains(read_file(manual + "_clumsy-crucible"), option));
      CHECK(contains(read_file(manual + "clumsy-crucible.fish"), "-l " + option.substr(2)));
    }
  }
}

}  // namespace
}  // namespace clumsy_crucible::test
