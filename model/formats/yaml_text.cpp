// Parses and serialises Yaml through yaml-cpp's event interfaces.
#include "model/formats/yaml.h"

#include "model/core/units.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <istream>

namespace railyard {

/// Feeds the parser and bounds its lookahead. yaml-cpp scans a whole flow collection, at 250 bytes for each comma or
/// bracket, before it reports the first node, so the limits on depth and nodes alone would apply too late.
class LookaheadLimiter final : public std::streambuf {
public:
    explicit LookaheadLimiter(const QByteArray &bytes) : m_bytes(bytes) {}

    void resetLookahead() { m_separatorCount = 0; }

private:
    static constexpr qsizetype maxSeparators = 1'000'000;
    static constexpr qsizetype chunkSize = 4096;

    int_type underflow() override
    {
        const QByteArrayView chunk = m_bytes.sliced(m_offset, std::min(chunkSize, m_bytes.size() - m_offset));
        if (chunk.isEmpty())
            return traits_type::eof();
        m_separatorCount += chunk.count(',') + chunk.count('[') + chunk.count('{');
        if (m_separatorCount > maxSeparators)
            throw ParseError{int(m_bytes.first(m_offset).count('\n')) + 1,
                             Tr::tr("One value has more than the limit of %1 commas and brackets.")
                                 .arg(toDisplayString(maxSeparators))};
        m_offset += chunk.size();
        char *const start = const_cast<char *>(m_bytes.data()); // The get area is never written.
        setg(start, start + m_offset - chunk.size(), start + m_offset);
        return traits_type::to_int_type(chunk.front());
    }

    QByteArrayView m_bytes;
    qsizetype m_offset = 0;
    qsizetype m_separatorCount = 0;
};

class Yaml::Builder final : public YAML::EventHandler {
public:
    Builder(LookaheadLimiter &input, int maxNodes) : m_input(input), m_maxNodes(maxNodes) {}

    Yaml root;

    void OnDocumentStart(const YAML::Mark &) override {}
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark &mark, YAML::anchor_t) override { add(createNode(Kind::Scalar, mark)); }
    void OnAlias(const YAML::Mark &mark, YAML::anchor_t) override
    {
        throw ParseError{mark.line + 1, Tr::tr("YAML aliases are not supported. Write the value in full.")};
    }
    void OnScalar(const YAML::Mark &mark, const std::string &, YAML::anchor_t, const std::string &value) override
    {
        Yaml scalar = createNode(Kind::Scalar, mark);
        scalar.m_text = QStringDecoder(QStringDecoder::Utf8, keepsLeadingBom)(QByteArrayView(value));
        add(std::move(scalar));
    }
    void OnSequenceStart(const YAML::Mark &mark, const std::string &, YAML::anchor_t,
                         YAML::EmitterStyle::value) override
    {
        m_openCollections.push_back(createNode(Kind::List, mark));
    }
    void OnMapStart(const YAML::Mark &mark, const std::string &, YAML::anchor_t, YAML::EmitterStyle::value) override
    {
        m_openCollections.push_back(createNode(Kind::Map, mark));
    }
    void OnSequenceEnd() override { closeCollection(); }
    void OnMapEnd() override { closeCollection(); }

private:
    static constexpr auto keepsLeadingBom = QStringDecoder::Flag::ConvertInitialBom | QStringDecoder::Flag::Stateless;
    static constexpr int maxKeys = 1000; // Keys are searched linearly.

    Yaml createNode(Kind kind, const YAML::Mark &mark)
    {
        Yaml result(kind);
        result.m_line = mark.line + 1;
        if (m_openCollections.size() > maxDepth)
            result.throwParseError(Tr::tr("Nested more than %1 levels deep.").arg(maxDepth));
        if (++m_nodeCount > m_maxNodes)
            result.throwParseError(Tr::tr("The file contains more than %1 values.").arg(m_maxNodes));
        m_input.resetLookahead();
        return result;
    }

    void closeCollection()
    {
        Yaml finished = std::move(m_openCollections.back());
        m_openCollections.pop_back();
        add(std::move(finished));
    }

    void add(Yaml value)
    {
        if (m_openCollections.empty()) {
            root = std::move(value);
            return;
        }
        Yaml &parent = m_openCollections.back();
        const bool isKey = parent.m_kind == Kind::Map && std::ssize(parent.m_items) == parent.m_keys.size();
        if (!isKey)
            parent.m_items.push_back(std::move(value));
        else if (parent.m_keys.contains(value.text()))
            value.throwParseError(Tr::tr("The key \"%1\" appears twice.").arg(value.text()));
        else if (parent.m_keys.size() == maxKeys)
            value.throwParseError(Tr::tr("A mapping contains more than %1 keys.").arg(maxKeys));
        else
            parent.m_keys << value.text();
    }

    LookaheadLimiter &m_input;
    int m_maxNodes;
    std::vector<Yaml> m_openCollections;
    int m_nodeCount = 0;
};

class Yaml::Writer {
public:
    YAML::Emitter out;

    void write(const Yaml &node, int blockDepth)
    {
        if (node.m_kind == Kind::Scalar) {
            writeText(node.m_text);
            return;
        }
        const bool isMap = node.m_kind == Kind::Map;
        if (blockDepth <= 0 || node.m_items.empty() || (!isMap && isShortList(node)))
            out << YAML::Flow;
        out << (isMap ? YAML::BeginMap : YAML::BeginSeq);
        for (std::size_t i = 0; i < node.m_items.size(); ++i) {
            if (isMap)
                writeText(node.m_keys[qsizetype(i)]);
            write(node.m_items[i], blockDepth - 1);
        }
        out << (isMap ? YAML::EndMap : YAML::EndSeq);
    }

private:
    static bool isShortList(const Yaml &list)
    {
        constexpr qsizetype maxLength = 48;
        return std::ranges::all_of(list.m_items, [](const Yaml &item) { return item.m_kind == Kind::Scalar; }) &&
               list.toStringList().join(", ").size() <= maxLength;
    }

    /// Quotes `text` where necessary: the emitter leaves some scalars unquoted that its own parser then reads
    /// differently, such as "a?" and "---".
    void writeText(const QString &text)
    {
        static const QRegularExpression safeUnquotedPattern(R"(^-?\w[\w ./+()-]*\z)");
        if (!safeUnquotedPattern.match(text).hasMatch())
            out << YAML::DoubleQuoted;
        out << text.toStdString();
    }
};

void Yaml::rejectMergeConflict(const QByteArray &bytes)
{
    for (const QByteArrayView marker : {QByteArrayView("\n<<<<<<< "), QByteArrayView("\n>>>>>>> ")})
        if (const qsizetype index = bytes.startsWith(marker.sliced(1)) ? 0 : bytes.indexOf(marker); index >= 0)
            throw ParseError{int(QByteArrayView(bytes).first(index + 1).count('\n')) + 1,
                             Tr::tr("This is the marker of an unresolved merge conflict. Resolve the conflict in "
                                    "version control, and open the file again.")};
}

Yaml Yaml::parse(const QByteArray &bytes, int maxNodes)
{
    rejectMergeConflict(bytes);
    LookaheadLimiter input(bytes);
    std::istream stream(&input);
    Builder builder(input, maxNodes);
    try {
        YAML::Parser parser(stream);
        parser.HandleNextDocument(builder);
        if (Builder second(input, maxNodes); parser.HandleNextDocument(second) && !(second.root == Yaml()))
            second.root.throwParseError(Tr::tr("A second YAML document starts here; only one per file is allowed."));
    } catch (const YAML::Exception &error) {
        throw ParseError{error.mark.line + 1, Tr::tr("Not valid YAML (%1).").arg(QString::fromStdString(error.msg))};
    }
    return std::move(builder.root);
}

QByteArray Yaml::write(int blockDepth) const
{
    Writer writer;
    writer.write(*this, blockDepth);
    return {writer.out.c_str(), qsizetype(writer.out.size())};
}

} // namespace railyard
