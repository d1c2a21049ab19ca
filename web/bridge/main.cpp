// The one function that JavaScript calls, and the one place where an exception becomes a refusal.

#include <emscripten/bind.h>

#include <map>
#include <new>

#include "bridge/excerpt.hpp"
#include "bridge/jobs.hpp"

namespace clumsy_crucible::web {
namespace {

Js refusal(std::string_view message, const Js& place = Js::null()) {
  return object({{"refusal", object({{"message", message}, {"place", place}})}});
}

Js run(const std::string& name, const Js& request, const Js& on_progress) {
  static const std::map<std::string_view, decltype(&about_job)> jobs{
      {"about", about_job},        {"read", read_job},   {"write", write_job},
      {"generate", generate_job},  {"solve", solve_job}, {"picture", picture_job},
      {"watch", watch_job},        {"check", check_job}, {"explain", explain_job},
      {"interview", interview_job}};
  const OnProgress report = [&](std::string_view phase, double share) {
    on_progress(to_js(phase), share);
  };
  try {
    return object({{"result", jobs.at(name)(request, report)}});
  } catch (const ParseError& error) {
    return refusal(error.what(), excerpt(text_from(request["text"]), error.position()));
  } catch (const std::bad_alloc&) {
    return refusal("this browser has too little memory for that; use the command-line program");
  } catch (const std::exception& error) {
    return refusal(error.what());
  }
}

}  // namespace
}  // namespace clumsy_crucible::web

EMSCRIPTEN_BINDINGS(engine) { emscripten::function("run", &clumsy_crucible::web::run); }
