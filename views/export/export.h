#pragma once

#include "model/catalog/catalog.h"
#include "views/pdf/paged_pdf.h"

namespace railyard {

enum class ExportKind : std::uint8_t {
    Cables,
    Links,
    Bom,
    Labels,
    ChangeOrder,
    Acceptance,
    Report,
    Diagram,
    NetBox,
    P2p,
    Topo,
    Dot,
    Slurm,
    DrawIo,
    PortSettings,
    Ibsim
};

/// Text denotes a third-party text format, whose extension is ExportSpec::textExtension.
enum class ExportFormat : std::uint8_t { Csv, Xlsx, Pdf, Svg, Png, Zip, Text };

class ExportJob;

struct ExportSpec {
    /// The finest scope to which the export can be limited.
    enum class Granularity : std::uint8_t { WholePlan, Phases, Racks };

    ExportKind kind;
    QString name;     ///< For `export --as`.
    QString title;    ///< Empty if the export dialog does not offer this kind.
    QString menuText; ///< Empty if only the dialog offers this kind.
    Granularity granularity;
    std::vector<ExportFormat> formats; ///< The default format first.
    Result<QByteArray> (*write)(ExportJob &);
    Result<Pages> (*layOut)(ExportJob &) = nullptr; ///< Makes the PDF instead of `write`, so that it has a preview.
    QString textExtension;
    bool isLocalised = false; ///< True if the content is prose, which is translated in table formats too.
};
const std::vector<ExportSpec> &getExportSpecs();
const ExportSpec &getExportSpec(ExportKind kind);
EnumNames<ExportKind> getExportKindNames();

QString getFileExtension(ExportKind kind, ExportFormat format);
/// Returns the format that the extension of `path` names.
Result<ExportFormat> detectExportFormat(ExportKind kind, const QString &path);
/// Whether `format` needs a QGuiApplication.
bool isGraphicalFormat(ExportFormat format);

/// Which export options apply to a kind and format.
struct ApplicableExportOptions {
    bool racksAndNetworks = false;
    bool phases = false;
    bool sections = false;
    bool columns = false;
    bool paper = false;
};
ApplicableExportOptions getApplicableOptions(ExportKind kind, ExportFormat format);

struct ExportRequest {
    /// Requests the whole plan, with its saved paper size and label settings.
    ExportRequest(ExportKind exportKind) : kind(exportKind) {}

    ExportKind kind;
    std::optional<ExportOptions> options;
    std::optional<AddressPools> pools; ///< Unset to use the plan's pools.
    std::optional<Catalog>
        library;      ///< The library from which the design review builds scenarios; unset for the built-in parts.
    QString scenario; ///< The name of the exported scenario, for the title; empty for the baseline.
    QString since;    ///< The revision that a change order starts from; empty for the last.

    ExportOptions resolveOptions(const Plan &plan) const;
};

/// Writes the export to `path` and returns notes for the user. May run on any thread. Throws Cancelled. If it fails or
/// is cancelled, an existing file is unchanged.
Result<QStringList> exportPlan(const AnalysisPtr &analysis, const ExportRequest &request, const QString &path,
                               const ProgressReporter &progress = {});

} // namespace railyard
