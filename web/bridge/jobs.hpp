// What the page can ask for. Each job takes all that it needs and keeps nothing, so the page
// cancels one by ending the worker. To refuse a request, a job throws.
#pragma once

#include "bridge/limits.hpp"
#include "bridge/values.hpp"

namespace clumsy_crucible::web {

Js about_job(const Js& request, const OnProgress& on_progress);
Js read_job(const Js& request, const OnProgress& on_progress);
Js write_job(const Js& request, const OnProgress& on_progress);
Js generate_job(const Js& request, const OnProgress& on_progress);
Js solve_job(const Js& request, const OnProgress& on_progress);
Js picture_job(const Js& request, const OnProgress& on_progress);
Js watch_job(const Js& request, const OnProgress& on_progress);
Js check_job(const Js& request, const OnProgress& on_progress);
Js explain_job(const Js& request, const OnProgress& on_progress);
Js interview_job(const Js& request, const OnProgress& on_progress);

}  // namespace clumsy_crucible::web
