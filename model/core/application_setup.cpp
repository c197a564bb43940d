#include "model/core/application_setup.h"

#include "model/core/invariant_locale.h"
#include "model/core/thread_pool.h"
#include "model/core/units.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

#include <clocale>

namespace railyard {
namespace {

class UserLanguageTranslator final : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char *context, const char *source, const char *disambiguation, int count) const override
    {
        return ScopedInvariantLocale::isActive() && qstrcmp(context, "UserMessage") != 0
                   ? QString()
                   : QTranslator::translate(context, source, disambiguation, count);
    }
};

template <typename Translator>
bool installTranslation(const QLocale &language, const QString &name, const QString &directory)
{
    auto *translator = new Translator(QCoreApplication::instance());
    return translator->load(language, name, "_", directory) && QCoreApplication::installTranslator(translator);
}

} // namespace

void initializeApplication()
{
    qAddPostRoutine([] { getThreadPool().waitForDone(); }); // A cancelled job may still use the application.
    // The application object adopts the user's C locale, which would affect strtod in C libraries.
    std::setlocale(LC_NUMERIC, "C");
    QCoreApplication::setOrganizationName("Railyard");
    QCoreApplication::setApplicationName("Railyard");
    QCoreApplication::setApplicationVersion(RAILYARD_VERSION);

    const QSettings settings;
    setDisplayInFeet(settings.value(lengthUnitKey) == "feet");
    const QString languageName = settings.value(languageKey).toString();
    const QLocale language = languageName.isEmpty() ? QLocale() : QLocale(languageName);
    installTranslation<QTranslator>(QLocale(QLocale::English), "railyard",
                                    ":/translations"); // The English translation holds the plural forms.
    if (installTranslation<UserLanguageTranslator>(language, "railyard", ":/translations"))
        installTranslation<QTranslator>(language, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace railyard
