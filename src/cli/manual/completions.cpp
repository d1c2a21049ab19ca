#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/failure.hpp"
#include "cli/manual/manual.hpp"
#include "solver/parse/text.hpp"

namespace clumsy_crucible::cli {
namespace {

bool takes_file(const OptionHelp& option) { return option.value == "FILE"; }

/// Separated by spaces. Empty unless the option is a choice.
std::string choices_of(const OptionHelp& option) {
  return option.value.find('|') == kNowhere ? "" : replaced(option.value, "|", " ");
}

std::string subcommand_names() {
  std::vector<std::string_view> names;
  for (const Command& command : commands().subspan(1)) names.push_back(command.name);
  return fmt::to_string(fmt::join(names, " "));
}

std::vector<OptionHelp> named_options(const Command& command) {
  std::vector<OptionHelp> options = options_of(command);
  std::erase_if(options, std::mem_fn(&OptionHelp::is_operand));
  return options;
}

/// The main command comes last, so that it can be the default of a shell's `case`.
std::string for_each_command(std::string (*write)(const Command&)) {
  std::string text;
  for (const Command& command : commands().subspan(1)) text += write(command);
  return text + write(commands().front());
}

std::string_view case_label(const Command& command) {
  return command.name.empty() ? "*" : command.name;
}

std::string in_quotes(std::string_view text) {
  return fmt::format("'{}'", replaced(text, "'", "'\\''"));
}

std::string bash_case(const Command& command) {
  std::string names;
  std::string values;
  for (const OptionHelp& option : named_options(command)) {
    names += fmt::format(" {}", option.name);
    if (option.value.empty()) continue;
    values += takes_file(option) ? fmt::format("        {}) return ;;\n", option.name)
                                 : fmt::format("        {}) words='{}' files= ;;\n", option.name,
                                               choices_of(option));
  }
  return fmt::format(
      "    {})\n      [[ $current == -* ]] && words='{}'\n      case $previous in\n{}      esac "
      ";;\n",
      case_label(command), names, values);
}

std::string zsh_case(const Command& command) {
  std::string text = fmt::format("  {})\n", case_label(command));
  if (!command.name.empty()) text += "    shift words; (( CURRENT-- ))\n";
  text += "    _arguments -S";
  for (const OptionHelp& option : named_options(command)) {
    std::string spec = fmt::format("{}[{}]", option.name, option.help);
    if (takes_file(option)) {
      spec += ":FILE:_files";
    } else if (!option.value.empty()) {
      spec += fmt::format(":{}:({})", option.value, choices_of(option));
    }
    text += fmt::format(" \\\n      {}", in_quotes(spec));
  }
  if (command.name.empty()) {
    text +=
        fmt::format(" \\\n      '1: : _alternative \"commands:command:({})\" files:grid:_files'",
                    subcommand_names());
  } else if (!command.operand.empty()) {
    text += command.name == "stress" ? " '*:solver:_files'" : " '1:path:_files'";
  }
  return text + " ;;\n";
}

std::string fish_lines(const Command& command) {
  std::string text;
  std::string when = fmt::format("not __fish_seen_subcommand_from {}", subcommand_names());
  if (!command.name.empty()) {
    text = fmt::format("complete -c {} -n __fish_is_first_arg -a {} -d {}\n", kProgram,
                       command.name, in_quotes(command.summary));
    when = fmt::format("__fish_seen_subcommand_from {}", command.name);
  }
  for (const OptionHelp& option : named_options(command)) {
    text += fmt::format("complete -c {} -n '{}' -l {} -d {}", kProgram, when, option.name.substr(2),
                        in_quotes(option.help));
    if (!option.value.empty())
      text += takes_file(option) ? " -r" : fmt::format(" -x -a '{}'", choices_of(option));
    text += '\n';
  }
  return text;
}

}  // namespace

std::string bash_completion() {
  return fmt::format(R"sh(_clumsy_crucible() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}} words= files=yes
  ((COMP_CWORD == 1)) && words='{}'
  case ${{COMP_WORDS[1]}} in
{}  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
  [[ $files ]] || compopt +o default
}}
complete -o default -F _clumsy_crucible clumsy-crucible
)sh",
                     subcommand_names(), for_each_command(bash_case));
}

std::string zsh_completion() {
  return fmt::format("#compdef {}\n\ncase $words[2] in\n{}esac\n", kProgram,
                     for_each_command(zsh_case));
}

std::string fish_completion() { return for_each_command(fish_lines); }

}  // namespace clumsy_crucible::cli
