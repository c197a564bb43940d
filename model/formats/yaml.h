#pragma once

#include "model/core/enum_names.h"
#include "model/core/parse_error.h"

#include <QByteArray>

#include <vector>

namespace railyard {

/// A YAML document as a value type with line numbers. Unlike YAML::Node it is small, safe to share between threads, and
/// cannot hold an alias or a duplicate key. Every accessor throws ParseError on the wrong node kind.
class Yaml {
public:
    enum class Kind { Scalar, List, Map };
    static constexpr int maxDepth = 32;
    static constexpr int defaultMaxNodes = 2'000'000;

    Yaml() = default;
    Yaml(QString text) : m_text(std::move(text)) {}
    Yaml(const char *text) : m_text(text) {}
    static Yaml makeList() { return Yaml(Kind::List); }
    static Yaml makeMap() { return Yaml(Kind::Map); }
    /// Throws ParseError if the text is not one YAML document, or has more than `maxNodes` keys and values.
    static Yaml parse(const QByteArray &bytes, int maxNodes = defaultMaxNodes);
    /// Throws ParseError at the first conflict marker that a version control merge left in the text.
    static void rejectMergeConflict(const QByteArray &bytes);

    /// Collections from `blockDepth` levels down, and short lists of scalars, are written on one line.
    QByteArray write(int blockDepth) const;

    Kind kind() const { return m_kind; }
    int line() const { return m_line; }
    [[noreturn]] void throwParseError(const QString &message) const { throw ParseError{m_line, message}; }

    const QString &text() const;
    double toNumber(double minValue, double maxValue) const;
    int toInteger(int minValue, int maxValue) const;
    bool toBool() const;
    template <typename Value>
    Value toEnum(const EnumNames<Value> &names) const
    {
        const std::optional<Value> value = names.find(text());
        if (!value)
            throwParseError(Tr::tr("\"%1\" is not one of: %2.").arg(text(), names.joinNames()));
        return *value;
    }

    const std::vector<Yaml> &list() const;
    QStringList toStringList() const;
    void append(Yaml item) { m_items.push_back(std::move(item)); }

    const QStringList &keys() const;
    const Yaml *find(const QString &key) const;
    const Yaml &at(const QString &key) const;
    QString textOr(const QString &key, const QString &defaultValue = {}) const;
    double numberOr(const QString &key, double minValue, double maxValue, double defaultValue) const;
    bool boolAt(const QString &key) const;
    /// Returns an empty list if `key` is absent.
    const std::vector<Yaml> &listAt(const QString &key) const;
    /// Throws ParseError for a key that is not in `allowed`, so that a misspelt key is not silently ignored.
    void checkAllowedKeys(const QStringList &allowed) const;
    void set(const QString &key, Yaml value);
    void remove(const QString &key);

    /// Replaces the placeholder in every scalar below this node.
    void substitute(const QString &placeholder, const QString &value);

    /// Ignores line numbers and the order of keys.
    bool operator==(const Yaml &other) const;

private:
    class Builder;
    class Writer;
    explicit Yaml(Kind kind) : m_kind(kind) {}

    Kind m_kind = Kind::Scalar;
    int m_line = 0;
    QString m_text;
    QStringList m_keys; ///< Keys of a map, parallel to m_items.
    std::vector<Yaml> m_items;
};

} // namespace railyard
