#include "debugger/stress/redirect.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "platform/system.hpp"
#include "solver/parse/text.hpp"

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
ROOT = os.path.join(os.path.dirname(HERE), "copy")
NOT_MOVED = (HERE, ROOT, os.path.dirname(os.__file__))
if sys.version_info >= (3, 4):
    sys.meta_path.insert(0, InCopy())
sys.path[:] = [one for one in sys.path if one != HERE]
ours = sys.modules.pop("sitecustomize")
try:
    import sitecustomize
except ImportError:
    sys.modules["sitecustomize"] = ours
)";

class Redirection {
 public:
  Redirection(const std::vector<std::string>& command, ScratchCopy& copy, fs::path own_folder)
      : copy_(copy),
        own_folder_(std::move(own_folder)),
        launch_{command, copy.copy_of(real_path("."))} {
    for (const fs::path& folder : {tools_, temporary_}) make_folders(folder);
    // The project is copied before the home folder, so that no link is on the way to it.
    for (const std::string& word : command) add_paths_in(word);
    for (const auto& [name, value] : variables_) {
      if (mentions_puzzle(name)) add_paths_in(value);
      replace_paths(name == "OLDPWD" ? "" : value, [&](const std::string& piece) {
        if (is_full(to_path(piece))) add_if_nearby(real_path(to_path(piece)));
        return piece;
      });
    }
  }

  Launch launch(int proxy_port) && {
    give_own_home();
    block_network(proxy_port);
    find_python_environment();
    find_cargo_target();
    for (std::string& word : launch_.command) word = with_copied_paths(word);
    for (const auto& [name, value] : variables_) {
      if (std::string text = with_copied_paths(value); text != value) settings_.emplace(name, text);
    }
    if (!kIsWindows) redirect_links_on_path();
    write_file(tools_ / "sitecustomize.py", kSiteCustomize);
    put_tools_first_in("PYTHONPATH");
    settings_["PYTHONDONTWRITEBYTECODE"] = "1";
    // So that we see an answer that it prints before it waits or is ended.
    settings_["PYTHONUNBUFFERED"] = "1";
    settings_["PWD"] = launch_.folder.string();
    return std::move(launch_);
  }

 private:
  /// Adds the user's files and folders that the text names to the copy.
  void add_paths_in(const std::string& text) {
    replace_paths(text, [&](const std::string& piece) {
      const fs::path path = to_path(piece);
      const fs::path real = real_path(path);
      // In a script, "/2" is more likely a division.
      const bool may_be_path = is_there(real) || (is_there(real.parent_path()) &&
                                                  real.parent_path().has_relative_path());
      if (!may_be_path || is_common_folder(real) || (is_full(path) && copy_.is_tool(real))) {
        return piece;
      }
      const fs::path folder = is_directory(status_at(real)) ? real : real.parent_path();
      if (is_there(real) && !is_common_folder(folder) && !copy_.is_tool(real)) {
        copy_.add_project(folder);
      }
      copy_.add_file(path);
      named_paths_.push_back(real);
      return piece;
    });
  }

  /// A variable or a link on PATH may lead to the user's own work beside the current folder. A tool
  /// that is installed there is known by its size.
  void add_if_nearby(const fs::path& real) {
    constexpr std::int64_t kSizeOfTool = 500;
    const std::vector<fs::path> above = path_and_parents(named_paths_.front());
    const auto common = std::ranges::find_if(above, is_common_folder);
    if (common == above.begin() || !is_inside(real, common[-1]) || !is_there(real)) return;
    const fs::path folder = is_directory(status_at(real)) ? real : real.parent_path();
    const bool is_tools_bin =
        is_named(folder, "bin") && !is_inside(named_paths_.front(), folder.parent_path());
    if (cost_to_copy(is_tools_bin ? folder.parent_path() : folder, kSizeOfTool) < kSizeOfTool)
      copy_.add_project(folder);
  }

  /// The text, with each full path that has a copy changed to the copy's.
  std::string with_copied_paths(const std::string& text) const {
    if (text.find_first_of("/\\") == kNowhere) return text;
    return replace_paths(text, [&](const std::string& piece) {
      if (!is_full(to_path(piece))) return piece;
      const fs::path real = real_path(to_path(piece));
      const auto holds_it = [&](const fs::path& named) { return is_inside(real, named); };
      const fs::path copy = copy_.copy_of(real);
      const bool is_copied =
          is_there(copy) && real_path(copy) != real && !copy_.is_tool(real) &&
          (!is_common_folder(real) || real == home_ || real == named_paths_.front());
      if (!is_copied && std::none_of(named_paths_.begin() + 1, named_paths_.end(), holds_it))
        return piece;
      return copy.string() + (piece.ends_with('/') ? "/" : "");
    });
  }

  void give_own_home() {
    const auto give = [&](const char* variable, const fs::path& folder) {
      copy_.add_settings(real_path(folder));
      settings_[variable] = copy_.copy_of(real_path(folder)).string();
    };
    for (const char* name : {"TMPDIR", "TMP", "TEMP"}) settings_[name] = temporary_.string();
    if (!home_.empty()) {
      give(kIsWindows ? "USERPROFILE" : "HOME", home_);
      for (const char* name : {".cache", ".config", ".local/share", ".local/state",
                               "Library/Caches", "Library/Application Support"}) {
        // Even if it is missing: the solver must not make it inside a link to ~/.local.
        if (is_there((home_ / name).parent_path())) copy_.add_settings(real_path(home_ / name));
      }
      // Java reads neither of those variables.
      add_java_option("user.home", copy_.copy_of(home_).string());
      add_java_option("java.io.tmpdir", temporary_.string());
    }
    for (const char* name : {"HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME",
                             "XDG_STATE_HOME", "APPDATA", "LOCALAPPDATA"}) {
      if (const fs::path folder = to_path(variables_[name]); is_full(folder)) give(name, folder);
    }
    if (kIsWindows) {
      settings_["HOMEDRIVE"] = copy_.root().root_name().string();
      settings_["HOMEPATH"] = '\\' + copy_.copy_of(home_).relative_path().string();
    }
  }

  /// Some clients read only the lower-case names, and some only the upper-case ones.
  void block_network(int port) {
    for (const char* name :
         {"http_proxy", "https_proxy", "all_proxy", "HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY"}) {
      settings_[name] = fmt::format("http://127.0.0.1:{}", port);
    }
    settings_["no_proxy"] = settings_["NO_PROXY"] = "";
    settings_["NODE_USE_ENV_PROXY"] = "1";
    for (const std::string scheme : {"http", "https"}) {
      add_java_option(scheme + ".proxyHost", "127.0.0.1");
      add_java_option(scheme + ".proxyPort", std::to_string(port));
    }
  }

  void add_java_option(const std::string& name, const std::string& value) {
    setting("JAVA_TOOL_OPTIONS") += fmt::format(R"( "-D{}={}")", name, value);
  }

  /// The nearest folder of the project that has such a file, or an empty path.
  fs::path folder_with(const char* file) const {
    for (const fs::path& start : named_paths_) {
      for (const fs::path& folder : path_and_parents(start)) {
        if (is_there(copy_.copy_of(folder / file))) return folder;
      }
    }
    const auto copied = std::ranges::find(copy_.files(), fs::path(file), &fs::path::filename);
    return copied == copy_.files().end() ? fs::path() : copied->parent_path();
  }

  /// Runs a tool, and returns its output. If the user's command has its full path, we use that.
  std::string ask(std::vector<std::string> question, const fs::path& folder,
                  const Environment& environment) const {
    constexpr Seconds kTimeout{30};
    const fs::path program = to_path(launch_.command.front());
    if (program.stem() == question.front() && is_full(program)) question.front() = program.string();
    const Launch launch{
        question, folder, environment, std::nullopt, own_folder_ / "said", own_folder_ / "unused"};
    for (const fs::path& file : {launch.out, launch.error}) write_file(file, "");
    for (Process process(launch);
         !process.wait(std::chrono::milliseconds(20)) && process.elapsed() < kTimeout;) {
      SignalGuard::throw_if_signalled();
    }
    return head_of_file(launch.out, std::size_t{1} << 26);
  }

  /// A setting may send the build out of the copy, where it would replace the user's program.
  void find_cargo_target() {
    settings_["CARGO_BUILD_BUILD_DIR"] = (own_folder_ / "cargo-build").string();
    const fs::path folder = folder_with("Cargo.toml");
    if (folder.empty()) return;
    const std::string json = ask({"cargo", "metadata", "--no-deps", "--format-version=1"},
                                 copy_.copy_of(folder), settings_);
    constexpr std::string_view kField = R"("target_directory":")";
    const std::size_t field = json.rfind(kField);
    const std::size_t begin = field + kField.size();
    const fs::path target =
        field == kNowhere ? own_folder_ / "cargo-target"
                          : real_path(to_path(replaced(
                                json.substr(begin, json.find('"', begin) - begin), R"(\\)", "\\")));
    if (is_inside(target, copy_.root())) return;
    copy_.add_file(target / "CACHEDIR.TAG");
    named_paths_.push_back(target);
    settings_["CARGO_TARGET_DIR"] = copy_.copy_of(target).string();
  }

  /// An environment gets a copy wherever it is, as tools install the project into it.
  void find_python_environment() {
    settings_["POETRY_VIRTUALENVS_IN_PROJECT"] = "true";
    // These choose an environment by the project's path, so they would not find it from the copy.
    std::string said;
    if (const fs::path folder = folder_with("poetry.lock"); !folder.empty()) {
      said = ask({"poetry", "env", "info", "--path"}, folder, {});
    } else if (const fs::path other = folder_with("Pipfile.lock"); !other.empty()) {
      said = ask({"pipenv", "--venv"}, other, {});
    }
    said = said.substr(0, said.find_first_of("\r\n"));
    if (!said.empty() && is_there(to_path(said) / "pyvenv.cfg")) {
      variables_["VIRTUAL_ENV"] = said;
      settings_["CONDA_DEFAULT_ENV"] = "";  // If it is "base", Poetry ignores VIRTUAL_ENV.
    }
    for (const char* name : {"VIRTUAL_ENV", "UV_PROJECT_ENVIRONMENT"}) {
      const fs::path folder = to_path(variables_[name]);
      if (!is_full(folder) || (is_there(folder) && !is_there(folder / "pyvenv.cfg"))) continue;
      copy_.add_project(real_path(folder));
      settings_[name] = copy_.copy_of(real_path(folder)).string();
    }
    // Otherwise uv would build the project again, and might remove packages through our links.
    if (const fs::path folder = folder_with("uv.lock"); !folder.empty()) {
      const std::string& name = variables_["UV_PROJECT_ENVIRONMENT"];
      if (is_there(folder / to_path(name.empty() ? ".venv" : name))) settings_["UV_NO_SYNC"] = "1";
    }
  }

  /// A link such as ~/bin/day17 may lead into the project.
  void redirect_links_on_path() {
    std::set<fs::path> names;
    const std::string folders = replaced(variables_["PATH"], ":", "\n");
    for (std::string_view rest = folders; !rest.empty();) {
      for (const fs::path& path : entries_of(to_path(take_line(rest)))) {
        if (!names.insert(path.filename()).second || !is_link(path)) continue;
        const fs::path real = real_path(path);
        add_if_nearby(real);
        if (!is_there(copy_.copy_of(real)) || copy_.is_tool(real)) continue;
        make_link(copy_.copy_of(real), tools_ / path.filename());
        put_tools_first_in("PATH");
      }
    }
  }

  std::string& setting(const std::string& name) {
    return settings_.emplace(name, variables_[name]).first->second;
  }

  void put_tools_first_in(const std::string& name) {
    std::string& value = setting(name);
    if (value.starts_with(tools_.string())) return;
    value = tools_.string() + (value.empty() ? "" : (kIsWindows ? ';' : ':') + value);
  }

  ScratchCopy& copy_;
  const fs::path home_ = home_folder();
  const fs::path own_folder_;
  const fs::path tools_ = own_folder_ / "tools";
  const fs::path temporary_ = copy_.root() / "temporary";
  Launch launch_;
  Environment& settings_ = launch_.environment;
  Environment variables_ = our_environment();
  /// The current folder, and then the user's own files and folders that the command names.
  std::vector<fs::path> named_paths_{real_path(".")};
};

}  // namespace

Launch redirected(const std::vector<std::string>& command, ScratchCopy& copy,
                  const fs::path& own_folder, int proxy_port) {
  return Redirection(command, copy, own_folder).launch(proxy_port);
}

}  // namespace clumsy_crucible
