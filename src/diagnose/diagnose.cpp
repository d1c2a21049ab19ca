#include "diagnose/diagnose.hpp"

#include "diagnose/lab.hpp"

namespace clumsy_crucible {
namespace {

Conclusion without_secrets(Conclusion found, const Subject& subject) {
  std::erase_if(found.findings, [&](const Finding& one) { return subject.is_secret(one.grid); });
  if (found.failure && subject.is_secret(found.failure->grid)) found.failure.reset();
  found.could_be_smaller = found.was_cut_short_shrinking;
  return found;
}

}  // namespace

Conclusion diagnose(const Subject& subject) {
  Lab lab(subject.part, subject.sizes, subject.ask);
  lab.run_designed_grids();
  return without_secrets(lab.conclusion(), subject);
}

Conclusion look_into(const Subject& subject, const Grid& failing) {
  Lab lab(subject.part, subject.sizes, subject.ask,
          subject.is_secret(failing) ? std::optional(failing) : std::nullopt);
  lab.run_designed_grids();
  lab.look_into(failing);
  return without_secrets(lab.conclusion(), subject);
}

}  // namespace clumsy_crucible
