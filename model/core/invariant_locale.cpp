#include "model/core/invariant_locale.h"

#include <utility>

namespace railyard {
namespace {

thread_local bool isInvariantLocaleActive = false;

} // namespace

ScopedInvariantLocale::ScopedInvariantLocale() : m_wasActive(std::exchange(isInvariantLocaleActive, true)) {}

ScopedInvariantLocale::~ScopedInvariantLocale()
{
    isInvariantLocaleActive = m_wasActive;
}

bool ScopedInvariantLocale::isActive()
{
    return isInvariantLocaleActive;
}

} // namespace railyard
