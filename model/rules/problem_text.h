#pragma once

#include <QCoreApplication>
#include <QString>

#include <compare>

namespace railyard {

/// The translated description of a finding. It compares by its source text and arguments, so that findings are grouped
/// in the same way in every language.
class ProblemText {
#ifdef RAILYARD_LUPDATE_ONLY // Never defined. lupdate ignores the condition, and reads the context name from the macro.
    Q_DECLARE_TR_FUNCTIONS(ProblemText)
#endif

public:
    /// The name and signature are those that lupdate extracts.
    static ProblemText tr(const char *sourceText, const char *disambiguation = nullptr, int count = -1)
    {
        ProblemText problem;
        problem.m_text = QCoreApplication::translate("ProblemText", sourceText, disambiguation, count);
        problem.m_key = QString::fromUtf8(sourceText) + QString::number(count);
        return problem;
    }

    /// Substitutes all `arguments` in one pass. Each is a QString or a ProblemText.
    template <typename... Arguments>
    ProblemText arg(const Arguments &...arguments) const
    {
        ProblemText problem;
        problem.m_text = m_text.arg(getText(arguments)...);
        problem.m_key = m_key;
        (problem.m_key.append(QChar::Null).append(getKey(arguments)), ...);
        return problem;
    }

    const QString &text() const { return m_text; }

    bool operator==(const ProblemText &other) const { return m_key == other.m_key; }
    std::strong_ordering operator<=>(const ProblemText &other) const { return m_key.compare(other.m_key) <=> 0; }

private:
    static QString getText(const QString &argument) { return argument; }
    static QString getText(const ProblemText &argument) { return argument.m_text; }
    static QString getKey(const QString &argument) { return argument; }
    static QString getKey(const ProblemText &argument) { return argument.m_key; }

    QString m_text;
    QString m_key;
};

} // namespace railyard
