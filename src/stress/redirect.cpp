// A solver must not find its way from the scratch copy back to the real project.

#include <algorithm>

#include "parse/text.hpp"
#include "platform/shell.hpp"
#include "platform/system.hpp"
#include "stress/scratch_copy.hpp"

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
  Redirection(ScratchCopy& copy, const std::vector<std::string>& command)
      : copy_(copy), launch_{command, copy.copy_of(project_.folders.front())} {
    std::vector<fs::path> starts = project_.named;
    starts.insert(starts.begin(), project_.folders.front());
    starts.push_back(project_.input);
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
    // So that a new environment, or what Cargo keeps between builds, is never the user's.
    settings_["POETRY_VIRTUALENVS_IN_PROJECT"] = "true";
    settings_["CARGO_BUILD_BUILD_DIR"] = (ours_ / "cargo-build").string();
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
      const std::optional<fs::path> path = setting_in(text, "target-dir");
      if (path) return real_path(folder.parent_path() / *path);
    }
    return std::nullopt;
  }

  /// An environment gets a copy wherever it is, as tools install the project into it.
  void find_python_environment() {
    const auto has = [&](const char* name) {
      return std::ranges::find_if(around_, [&](const fs::path& folder) {
        return project_.holds(folder) && is_there(folder / name);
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
      if (!is_full(folder) || (is_there(folder) && !is_there(folder / "pyvenv.cfg"))) continue;
      copy_.add({real_path(folder)});
      settings_[name] = copy_.copy_of(real_path(folder)).string();
    }
    // uv would build the project again, and might remove packages through our links.
    if (const auto folder = has("uv.lock"); folder != around_.end()) {
      const std::string& name = variables_["UV_PROJECT_ENVIRONMENT"];
      if (is_there(*folder / to_path(name.empty() ? ".venv" : name))) settings_["UV_NO_SYNC"] = "1";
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
    std::string answer = head_of_file(launch.out);
    answer = answer.substr(0, answer.find_first_of("\r\n"));
    if (answer.empty() || !is_there(to_path(answer) / "pyvenv.cfg")) return;
    variables_["VIRTUAL_ENV"] = answer;
    settings_["CONDA_DEFAULT_ENV"] = "";  // If it is "base", Poetry ignores VIRTUAL_ENV.
  }

  /// A folder that the command names is moved even if it is large, as a build may go there.
  std::string moved(const std::string& text, bool is_in_command) {
    return replace_paths(text, [&](const std::string& piece) {
      if (!is_full(to_path(piece))) return piece;
      const fs::path real = real_path(to_path(piece));
      const bool is_folder = is_directory(status_at(real));
      const bool is_built = cargo_target_ && is_inside(real, *cargo_target_);
      const bool is_moved =
          is_built || (is_in_command && is_folder ? project_.holds(real) : project_.owns(real));
      if (!is_moved || is_other(status_at(real))) return piece;
      if (!(is_built && is_folder)) copy_.add({real});
      return copy_.copy_of(real).string() + (piece.ends_with('/') ? "/" : "");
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
        if (!project_.owns(real)) continue;
        copy_.add({real, real.parent_path()});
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
  const Project& project_ = copy_.project();
  const fs::path ours_ = copy_.root() / ".tools";
  Launch launch_;
  Environment& settings_ = launch_.environment;
  Environment variables_ = our_environment();
  /// The folders in which a tool may find its settings, the likeliest first.
  std::vector<fs::path> around_;
  std::optional<fs::path> cargo_target_;
};

}  // namespace

Launch redirected_into(ScratchCopy& copy, const std::vector<std::string>& command) {
  return Redirection(copy, command).launch();
}

}  // namespace clumsy_crucible
