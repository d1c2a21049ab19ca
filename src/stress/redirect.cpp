#include "stress/redirect.hpp"

#include <algorithm>

#include "parse/text.hpp"
#include "platform/shell.hpp"
#include "platform/system.hpp"

namespace clumsy_crucible {
namespace {

/// Python runs this as it starts. An editable install can point to the project in several ways and
/// from any environment, so we let Python find each module, and then take the module's copy.
constexpr std::string_view kSiteCustomize = R"(import os, sys

class InCopy:
    def find_spec(self, name, path=None, target=None):
        others = sys.meta_path[sys.meta_path.index(self) + 1:]
        specs = (one.find_spec(name, path, target) for one in others if hasattr(one, "find_spec"))
        spec = next(filter(None, specs), None)
        if not spec or not spec.has_location or spec.origin.startswith(NOT_MOVED):
            return spec
        drive, rest = os.path.splitdrive(os.path.realpath(spec.origin))
        copy = os.path.join(ROOT, drive.strip(":\\"), rest.lstrip(os.sep))
        if "site-packages" in rest or not os.path.isfile(copy):
            return spec
        from importlib.util import spec_from_file_location
        moved = spec_from_file_location(name, copy)
        if moved and moved.submodule_search_locations:
            moved.submodule_search_locations += spec.submodule_search_locations or []
        return moved or spec

HERE = os.path.dirname(os.path.abspath(__file__))
ROOT = os.path.dirname(HERE)
NOT_MOVED = (ROOT, os.path.dirname(os.__file__))
if sys.version_info >= (3, 4):
    sys.meta_path.insert(0, InCopy())
sys.path[:] = [one for one in sys.path if one != HERE]
ours = sys.modules.pop("sitecustomize")
try:
    import sitecustomize
except ImportError:
    sys.modules["sitecustomize"] = ours
)";

constexpr char kPathSeparator = kIsWindows ? ';' : ':';

/// The value in `key = "value"`, `key=value` or `key value`, if it is not in a comment.
std::optional<fs::path> setting_in(std::string_view text, std::string_view key) {
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    if (line.find(key) >= line.find('#')) continue;
    const std::size_t begin = line.find_first_not_of(" \t=\"'", line.find(key) + key.size());
    if (begin == kNowhere) continue;
    const bool is_quoted = line[begin - 1] == '"' || line[begin - 1] == '\'';
    return to_path(line.substr(begin, line.find_first_of(is_quoted ? "\"'" : " '", begin) - begin));
  }
  return std::nullopt;
}

class Redirection {
 public:
  Redirection(ScratchCopy& copy, const std::vector<std::string>& command, const fs::path& input)
      : copy_(copy), input_(real_path(input)), launch_{command, copy.copy_of(here_)} {
    std::vector<fs::path> starts = copy.project().named;
    starts.insert(starts.begin(), here_);
    starts.push_back(input_);
    for (const fs::path& start : starts) {
      std::ranges::copy(and_above(real_path(start)), std::back_inserter(around_));
    }
    make_folders(ours_);
  }

  Launch launch() && {
    cargo_target_ = find_cargo_target();
    find_python_environment();
    for (std::string& word : launch_.command) word = moved(word, true);
    for (const auto& [name, value] : variables_) {
      const bool is_from_shell = name == "PWD" || name == "OLDPWD" || name == "_";
      if (is_from_shell || value.find_first_of("/\\") == kNowhere) continue;
      if (std::string text = moved(value, false); text != value) settings_.emplace(name, text);
    }
    if (!kIsWindows) redirect_links_on_path();
    write_file(ours_ / "sitecustomize.py", kSiteCustomize);
    put_ours_first_in("PYTHONPATH");
    settings_["PWD"] = launch_.folder.string();
    settings_["PYTHONDONTWRITEBYTECODE"] = "1";
    settings_["POETRY_VIRTUALENVS_IN_PROJECT"] = "true";
    settings_["CARGO_BUILD_BUILD_DIR"] = (ours_ / "cargo").string();
    if (cargo_target_) settings_["CARGO_TARGET_DIR"] = copy_.copy_of(*cargo_target_).string();
    return std::move(launch_);
  }

 private:
  /// Where Cargo builds, if a setting says so. The order is Cargo's own.
  std::optional<fs::path> find_cargo_target() {
    for (const char* key : {"target-dir", "CARGO_TARGET_DIR"}) {
      if (auto path = setting_in(shell_command(launch_.command), key)) return real_path(*path);
    }
    for (const char* name : {"CARGO_TARGET_DIR", "CARGO_BUILD_TARGET_DIR"}) {
      if (!variables_[name].empty()) return real_path(to_path(variables_[name]));
    }
    std::vector<fs::path> folders = around_;
    for (fs::path& folder : folders) folder /= ".cargo";
    folders.push_back(variables_["CARGO_HOME"].empty()
                          ? to_path(variables_[kIsWindows ? "USERPROFILE" : "HOME"]) / ".cargo"
                          : to_path(variables_["CARGO_HOME"]));
    for (const fs::path& folder : folders) {
      const std::string text =
          head_of_file(folder / "config") + head_of_file(folder / "config.toml");
      if (auto path = setting_in(text, "target-dir"))
        return real_path(folder.parent_path() / *path);
    }
    return std::nullopt;
  }

  /// An environment gets a copy wherever it is, as tools install the project into it.
  void find_python_environment() {
    const auto has = [&](const char* name) {
      return std::ranges::find_if(around_, [&](const fs::path& folder) {
        return copy_.project().holds(folder) && is_there(folder / name);
      });
    };
    // These choose an environment by the project's path, so they would not find it from the copy.
    if (const auto folder = has("poetry.lock"); folder != around_.end()) {
      ask_for_environment({"poetry", "env", "info", "--path"}, *folder);
    } else if (const auto other = has("Pipfile.lock"); other != around_.end()) {
      ask_for_environment({"pipenv", "--venv"}, *other);
    }
    for (const char* name : {"VIRTUAL_ENV", "UV_PROJECT_ENVIRONMENT"}) {
      const fs::path folder = to_path(variables_[name]);
      if (!is_full(folder) || is_common_folder(real_path(folder))) continue;
      if (is_there(folder / "pyvenv.cfg")) copy_.add({real_path(folder)});
      settings_[name] = copy_.copy_of(real_path(folder)).string();
    }
    // uv would build the project again, and might remove packages through our links.
    if (const auto folder = has("uv.lock"); folder != around_.end()) {
      const std::string& name = variables_["UV_PROJECT_ENVIRONMENT"];
      const fs::path environment = *folder / to_path(name.empty() ? ".venv" : name);
      if (is_there(environment / "pyvenv.cfg")) settings_["UV_NO_SYNC"] = "1";
    }
  }

  void ask_for_environment(std::vector<std::string> question, const fs::path& folder) {
    constexpr Seconds kPatience{30};
    const fs::path program = to_path(launch_.command.front());
    if (program.stem() == question.front() && is_full(program)) question.front() = program.string();
    const Launch launch{question, folder, {}, std::nullopt, ours_ / "answer", ours_ / "errors"};
    for (const fs::path& file : {launch.out, launch.error}) write_file(file, "");
    for (Process process(launch);
         !process.wait(std::chrono::milliseconds(20)) && process.elapsed() < kPatience;) {
      SignalGuard::throw_if_signalled();
    }
    const std::string text = head_of_file(launch.out);
    std::string_view answer = text;
    answer = take_line(answer);
    if (answer.empty() || !is_there(to_path(answer) / "pyvenv.cfg")) return;
    variables_["VIRTUAL_ENV"] = answer;
    settings_["CONDA_DEFAULT_ENV"] = "";  // If it is "base", Poetry ignores VIRTUAL_ENV.
  }

  /// Copies a real path if it is the user's own work. A tool that is installed in or near the
  /// project is not: it is known by its size, and a copy of it might lack a part.
  bool adopt(const fs::path& path) {
    if (!copy_.project().holds(path) || is_other(status_at(path)) || is_common_folder(path) ||
        is_unrelated(path)) {
      return false;
    }
    fs::path whole = path;
    if (path.filename() == "bin") whole = path.parent_path();
    if (path.parent_path().filename() == "bin") whole = path.parent_path().parent_path();
    const bool is_own =
        !is_directory(status_at(whole)) ||
        ((is_inside(here_, whole) || is_inside(input_, whole)) && !is_common_folder(whole));
    if (!is_own && is_large(whole)) return false;
    copy_.add({is_own ? path : whole});
    return true;
  }

  /// A folder that the command names is moved even if it is large, as a build may go there.
  std::string moved(const std::string& text, bool is_in_command) {
    return replace_paths(text, [&](const std::string& piece) {
      const fs::path path = to_path(piece);
      if (!is_full(path)) return piece;
      const fs::path real = real_path(path);
      const bool is_folder = is_directory(status_at(real));
      if (cargo_target_ && is_inside(real, *cargo_target_)) {
        if (!is_folder) copy_.add({real});
      } else if (!adopt(real) && !(is_in_command && is_folder && copy_.project().holds(real))) {
        return piece;
      }
      return (piece.ends_with('/') ? copy_.copy_of(real) / "" : copy_.copy_of(real)).string();
    });
  }

  void redirect_links_on_path() {
    std::set<fs::path> names;
    for (std::string_view rest = variables_["PATH"]; !rest.empty();) {
      const std::string_view folder = rest.substr(0, rest.find(kPathSeparator));
      rest.remove_prefix(std::min(folder.size() + 1, rest.size()));
      for (const fs::path& path : entries_of(to_path(folder))) {
        if (!names.insert(path.filename()).second || !is_link(path)) continue;
        const fs::path real = real_path(path);
        if (!is_program(real) || !adopt(real) || !adopt(real.parent_path())) continue;
        make_link(copy_.copy_of(real), ours_ / path.filename());
        put_ours_first_in("PATH");
      }
    }
  }

  void put_ours_first_in(const std::string& name) {
    std::string& value = settings_.emplace(name, variables_[name]).first->second;
    if (value.starts_with(ours_.string())) return;
    value = ours_.string() + (value.empty() ? "" : kPathSeparator + value);
  }

  ScratchCopy& copy_;
  const fs::path here_ = copy_.project().folders.front();
  const fs::path ours_ = copy_.root() / ".tools";
  const fs::path input_;
  Launch launch_;
  Environment& settings_ = launch_.environment;
  Environment variables_ = our_environment();
  /// The folders in which a tool may find its settings, the likeliest first.
  std::vector<fs::path> around_;
  std::optional<fs::path> cargo_target_;
};

}  // namespace

Launch redirected_into(ScratchCopy& copy, const std::vector<std::string>& command,
                       const fs::path& input) {
  return Redirection(copy, command, input).launch();
}

}  // namespace clumsy_crucible
