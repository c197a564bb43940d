#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace railyard::test {

class LayeringTest : public QObject {
    Q_OBJECT

    /// Reads the directories from the layer table of docs/architecture.md, lowest first.
    static QStringList readLayers()
    {
        static const QRegularExpression row("^[|] `((?:model|sim|views|app)/[a-z_]+)` [|]",
                                            QRegularExpression::MultilineOption);
        QStringList layers;
        for (const QRegularExpressionMatch &match : row.globalMatch(readSource("docs/architecture.md")))
            layers << match.captured(1);
        return layers;
    }

    static QString readSource(const QString &path)
    {
        QFile file(RAILYARD_SOURCE_DIR "/" + path);
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }

    static QStringList listSources()
    {
        const QDir root(RAILYARD_SOURCE_DIR);
        QStringList paths;
        for (const char *directory : {"model", "sim", "views", "app"})
            for (QDirIterator file(root.filePath(directory), {"*.h", "*.cpp"}, QDir::Files,
                                   QDirIterator::Subdirectories);
                 file.hasNext();)
                paths << root.relativeFilePath(file.next());
        return paths;
    }

private Q_SLOTS:
    void includesOnlyLowerLayers()
    {
        static const QRegularExpression include("#include [\"<]((?:model|sim|views|app|tests|[.][.])/[^\">]+)");
        const QStringList layers = readLayers();
        const auto findLayer = [&](const QString &path) { return layers.indexOf(path.section('/', 0, 1)); };
        const QStringList sources = listSources();
        QVERIFY(!sources.isEmpty());
        QStringList violations;
        for (const QString &path : sources) {
            if (findLayer(path) < 0)
                violations << path + " is in no layer of docs/architecture.md";
            for (const QRegularExpressionMatch &match : include.globalMatch(readSource(path)))
                if (const qsizetype layer = findLayer(match.captured(1)); layer < 0 || layer > findLayer(path))
                    violations << path + " includes " + match.captured(1);
        }
        QVERIFY2(violations.isEmpty(), qPrintable(violations.join('\n')));
    }
};

const SuiteRegistration<LayeringTest> layeringTest;

} // namespace railyard::test

#include "layering_test.moc"
