#include "tests/app/run_cli.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QXmlStreamReader>

namespace railyard::test {

class TranslationTest : public QObject {
    Q_OBJECT

    static QSet<QString> extractPlaceholders(const QString &text)
    {
        static const QRegularExpression placeholder(R"(%L?[n\d])");
        QSet<QString> found;
        for (const QRegularExpressionMatch &match : placeholder.globalMatch(text))
            found << match.captured();
        return found;
    }

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("wordForCage");
        QTest::newRow("German") << "de"
                                << "Cage";
        QTest::newRow("Chinese") << "zh_CN"
                                 << "笼位";
    }

    void translatesEveryStringWithItsPlaceholders()
    {
        QFETCH_GLOBAL(QString, language);
        QFile file(RAILYARD_SOURCE_DIR "/translations/railyard_" + language + ".ts");
        QVERIFY(file.open(QIODevice::ReadOnly));
        QString source;
        bool hasCount = false;
        for (QXmlStreamReader xml(&file); !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            QVERIFY2(xml.attributes().value("type") != u"unfinished", qPrintable(source));
            if (xml.name() == u"message") {
                hasCount = xml.attributes().hasAttribute("numerus");
            } else if (xml.name() == u"source") {
                source = xml.readElementText();
            } else if (xml.name() == QLatin1String(hasCount ? "numerusform" : "translation")) {
                const QString text = xml.readElementText();
                QVERIFY2(!text.isEmpty() && extractPlaceholders(text) == extractPlaceholders(source),
                         qPrintable(source));
            }
        }
        QVERIFY(!source.isEmpty());
    }

    /// Two messages with one translation would be indistinguishable to the user.
    void translatesDistinctSentencesDistinctly()
    {
        QFETCH_GLOBAL(QString, language);
        QFile file(RAILYARD_SOURCE_DIR "/translations/railyard_" + language + ".ts");
        QVERIFY(file.open(QIODevice::ReadOnly));
        QHash<QString, QString> sourceByTranslation;
        QString source;
        for (QXmlStreamReader xml(&file); !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"source") {
                source = xml.readElementText();
            } else if (xml.name() == u"translation" && source.endsWith('.')) {
                const QString text = xml.readElementText(QXmlStreamReader::IncludeChildElements);
                QCOMPARE(sourceByTranslation.value(text, source), source);
                sourceByTranslation.insert(text, source);
            }
        }
        QVERIFY(!sourceByTranslation.isEmpty());
    }

    void localizesFindingsToSystemLanguage()
    {
        QFETCH_GLOBAL(QString, language);
        QFETCH_GLOBAL(QString, wordForCage);
        qputenv("LC_ALL", language.toLatin1() + ".UTF-8");
        const auto restore = qScopeGuard([] { qputenv("LC_ALL", "C.UTF-8"); });
        const CliResult outcome =
            runCli({"link", "qm9700", "MMA4Z00-NS", "B/uu/OM4/10", "MMA4Z00-NS", "connectx-7-osfp"});
        QCOMPARE(outcome.status, 1);
        const QString output = QString::fromUtf8(QJsonDocument(outcome.json).toJson());
        QVERIFY2(output.contains(wordForCage), qPrintable(output));
    }
};

const SuiteRegistration<TranslationTest> translationTest;

} // namespace railyard::test

#include "translation_test.moc"
