#pragma once

#include <cstdint>
#include <csv.h>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace railyard {

/// Splits lines into cells. A quoted cell may go on over several lines.
class CsvRecord {
public:
    /// Lenient treats a quotation mark within a cell, as in 19" rack, as text.
    enum class Quotes : std::uint8_t { Strict, Lenient };

    explicit CsvRecord(char separator, Quotes quotes = Quotes::Strict)
    {
        csv_init(&m_parser, quotes == Quotes::Strict ? CSV_STRICT | CSV_REPALL_NL : CSV_REPALL_NL);
        csv_set_delim(&m_parser, static_cast<unsigned char>(separator));
    }
    CsvRecord(const CsvRecord &) = delete;
    CsvRecord &operator=(const CsvRecord &) = delete;
    ~CsvRecord() { csv_free(&m_parser); }

    /// Returns false on a stray quotation mark.
    bool feedLine(std::string_view line)
    {
        if (std::exchange(m_isComplete, false)) {
            m_text.clear();
            m_ends.clear();
        }
        return csv_parse(&m_parser, line.data(), line.size(), endCell, endRecord, this) == line.size();
    }

    bool isComplete() const { return m_isComplete; }
    bool isBlank() const { return m_text.empty(); }
    std::size_t size() const { return m_ends.size(); }
    std::string_view operator[](std::size_t index) const
    {
        const std::size_t start = index == 0 ? 0 : m_ends[index - 1];
        std::string_view cell(m_text.data() + start, m_ends[index] - start);
        while (cell.starts_with(' ')) // libcsv trims only what is not quoted.
            cell.remove_prefix(1);
        while (cell.ends_with(' '))
            cell.remove_suffix(1);
        return cell;
    }

private:
    static void endCell(void *data, std::size_t size, void *self)
    {
        auto &record = *static_cast<CsvRecord *>(self);
        record.m_text.append(static_cast<const char *>(data), size);
        record.m_ends.push_back(record.m_text.size());
    }
    static void endRecord(int, void *self) { static_cast<CsvRecord *>(self)->m_isComplete = true; }

    csv_parser m_parser{};
    std::string m_text;
    std::vector<std::size_t> m_ends;
    bool m_isComplete = true;
};

} // namespace railyard
