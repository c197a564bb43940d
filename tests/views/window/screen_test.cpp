#include "model/generator/pod.h"
#include "tests/support/suite.h"
#include "tests/views/support/window_driver.h"
#include "views/common/glossary.h"
#include "views/window/workspace.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QComboBox>
#include <QLineEdit>
#include <QTranslator>

namespace railyard::test {

class ScreenTest : public QObject {
    Q_OBJECT

    static Plan makePod() { return designPod(Catalog::builtIn(), {"dgx-h100", 4, "qm9700"}).value(); }

    /// A screen reader announces a control's internal child widgets under the control's name.
    static bool isInternalChildWidget(const QWidget &widget)
    {
        for (QWidget *owner = widget.parentWidget(); owner; owner = owner->parentWidget())
            if (qobject_cast<QComboBox *>(owner) || qobject_cast<QAbstractSpinBox *>(owner) ||
                qobject_cast<QLineEdit *>(owner) || qobject_cast<QAbstractItemView *>(owner))
                return true;
        return widget.objectName().startsWith("qt_");
    }

private Q_SLOTS:
    void fitsEveryModeOnLaptopScreen_data()
    {
        QTest::addColumn<QString>("language");
        for (const char *language : {"en", "de", "zh_CN"})
            QTest::newRow(language) << language;
    }

    void fitsEveryModeOnLaptopScreen()
    {
        QFETCH(QString, language);
        QTranslator translator;
        QVERIFY(translator.load(":/translations/railyard_" + language));
        QCoreApplication::installTranslator(&translator);
        WindowDriver driver(makePod());
        using enum Workspace::Mode;
        for (const Workspace::Mode mode : {Design, Racks, Simulate, Compare}) {
            driver.window.findChild<Workspace *>()->setMode(mode);
            QCoreApplication::processEvents();
            const QSize minSize = driver.window.minimumSizeHint();
            QVERIFY2(minSize.width() <= 1340 && minSize.height() <= 700,
                     qPrintable(QDebug::toString(minSize))); // The target screen is 1366 x 768.
        }
    }

    void explainsTermsButNotNames()
    {
        const auto listExplainedTerms = [](const QString &text) {
            return findGlossaryEntries(text).replaceInStrings(QRegularExpression(":.*"), "");
        };
        QCOMPARE(listExplainedTerms("roce-ecmp"), (QStringList{"RoCE", "ECMP"}));
        QCOMPARE(listExplainedTerms("Spines"), QStringList{"Spine"});
        QCOMPARE(listExplainedTerms("Railyard, on leaf-01"), QStringList());
    }

    void exposesEveryControlNameToScreenReaders()
    {
        WindowDriver driver(makePod());
        driver.document().select({.devices = {DeviceId(1)}});
        QStringList unnamed;
        for (QWidget *widget : driver.window.findChildren<QWidget *>()) {
            const bool isControl = qobject_cast<QAbstractButton *>(widget) || qobject_cast<QComboBox *>(widget) ||
                                   qobject_cast<QLineEdit *>(widget) || qobject_cast<QAbstractSpinBox *>(widget) ||
                                   qobject_cast<QAbstractItemView *>(widget);
            if (isControl && !isInternalChildWidget(*widget) && widget->accessibleName().isEmpty() &&
                QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                unnamed << QString("%1 in %2")
                               .arg(widget->metaObject()->className(), widget->parent()->metaObject()->className());
        }
        QVERIFY2(unnamed.isEmpty(), qPrintable(unnamed.join('\n')));
    }
};

const SuiteRegistration<ScreenTest> screenTest;

} // namespace railyard::test

#include "screen_test.moc"
