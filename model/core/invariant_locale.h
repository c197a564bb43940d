#pragma once

#include <QCoreApplication>

namespace railyard {

/// While an instance exists, its thread formats text in English, with decimal points and in metres. Lists and files for
/// other tools are written and read in this locale, so they are identical for every user.
class ScopedInvariantLocale {
public:
    ScopedInvariantLocale();
    ~ScopedInvariantLocale();
    Q_DISABLE_COPY_MOVE(ScopedInvariantLocale)

    static bool isActive();

private:
    bool m_wasActive;
};

/// Returns `fileTerm` while a data file is written or read, and otherwise `displayTerm`. Released files keep their
/// values where the window uses the trade's term.
inline QString selectTerm(const char *fileTerm, const QString &displayTerm)
{
    return ScopedInvariantLocale::isActive() ? QString(fileTerm) : displayTerm;
}

/// Translation context of user messages, which keep the user's language under ScopedInvariantLocale.
struct UserMessage {
    Q_DECLARE_TR_FUNCTIONS(UserMessage)
};

} // namespace railyard
