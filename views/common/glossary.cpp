#include "views/common/glossary.h"

#include "model/core/tr.h"
#include "views/common/widgets.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QCoreApplication>
#include <QHeaderView>
#include <QHelpEvent>
#include <QLabel>
#include <QRegularExpression>
#include <QToolTip>

namespace railyard {
namespace {

constexpr qsizetype maxGlossaryEntries = 4;

/// In every language, the term precedes the entry's first colon.
QStringList buildGlossary()
{
    return {
        Tr::tr("Rail: the GPUs with the same index in every server, connected to the same leaf. Their traffic does not "
               "cross a spine."),
        Tr::tr("Leaf: a switch that servers connect to."),
        Tr::tr("Spine: a switch that interconnects leaves."),
        Tr::tr("Core: a switch that interconnects spines in a three-tier fabric."),
        Tr::tr("Plane: an independent, parallel fabric. A GPU with two ports can connect to two planes."),
        Tr::tr(
            "Oversubscription: the ratio of a leaf's downlink bandwidth to its uplink bandwidth. 1:1 is non-blocking."),
        Tr::tr("Bisection: the bandwidth between two halves of the fabric."),
        Tr::tr("Cage: the slot for a transceiver or a direct-attach cable. It can provide several ports."),
        Tr::tr("Breakout: splitting a cage's lanes into several lower-speed ports."),
        Tr::tr("Polarity: the mapping of fibre positions from end to end. Each transmitter (Tx) must connect to a "
               "receiver (Rx)."),
        Tr::tr("MPO: a multi-fibre connector. Each mated pair needs one male (pinned) and one female (unpinned) "
               "connector."),
        Tr::tr("Trunk: a multi-fibre cable between two patch panels."),
        Tr::tr("FEC: forward error correction. Both ends of a link must use the same mode."),
        Tr::tr("MTU: maximum transmission unit. A smaller MTU means more header overhead."),
        Tr::tr("RoCE: RDMA over Converged Ethernet, the main alternative to InfiniBand."),
        Tr::tr("PFC: priority flow control. A full buffer pauses the upstream port, which prevents drops but causes "
               "head-of-line blocking."),
        Tr::tr("ECN: explicit congestion notification. A switch marks packets as its queue grows, and the senders "
               "reduce their rate."),
        Tr::tr("DCQCN: the congestion control algorithm that adjusts a RoCE sender's rate in response to ECN marks."),
        Tr::tr("ECMP: equal-cost multipath. Each connection is hashed to one path, so hash collisions can overload one "
               "path while another is idle."),
        Tr::tr("DLB: dynamic load balancing. A switch assigns a connection to its least loaded local link."),
        Tr::tr("GLB: global load balancing. Like DLB, but it also considers the link load at the next hop."),
        Tr::tr("UEC: Ultra Ethernet. Packets are sprayed over all paths, with selective retransmission."),
        Tr::tr("SHARP: in-network reduction. InfiniBand switches aggregate all-reduce data, so each GPU sends it only "
               "once."),
        Tr::tr("NVLS: NVLink SHARP. The NVSwitch in a server reduces the data of its GPUs."),
        Tr::tr("PXN: data crosses NVLink to the destination's rail before it leaves the server."),
        Tr::tr("All-reduce: every GPU receives the sum of all GPUs' data. Training runs one in each step."),
        Tr::tr("All-to-all: every GPU sends distinct data to every other GPU."),
        Tr::tr("Incast: many senders transmit to one receiver at the same time."),
        Tr::tr(
            "Bus bandwidth: the nccl-tests metric (busbw) that is comparable with link speed for any number of GPUs."),
        Tr::tr("Tail latency: the 99th percentile (p99) of flow completion time."),
        Tr::tr("Seed: determines hashing and placement. Changing it shows the run-to-run variation."),
        Tr::tr("Headroom: buffer reserved for data still in flight after a PFC pause is sent."),
        Tr::tr("LID: local identifier, the address that the InfiniBand subnet manager assigns to a port."),
        Tr::tr("UFM: Unified Fabric Manager, NVIDIA's InfiniBand management software."),
        Tr::tr("BMC: baseboard management controller, with a dedicated out-of-band port."),
        Tr::tr("Placeholder: a built-in price, accurate to within a factor of two. A quote replaces it.")};
}

/// Returns the text at `position`; empty if that element has a tooltip.
QString getTextAt(const QWidget &widget, QPoint position)
{
    if (!widget.toolTip().isEmpty())
        return {};
    if (const auto *label = qobject_cast<const QLabel *>(&widget))
        return label->text();
    if (const auto *button = qobject_cast<const QAbstractButton *>(&widget))
        return button->text();
    if (const auto *box = qobject_cast<const QComboBox *>(&widget))
        return box->currentText();
    const auto *view = qobject_cast<const QAbstractItemView *>(widget.parent());
    if (!view || !view->model() || view->viewport() != &widget)
        return {};
    const auto *header = qobject_cast<const QHeaderView *>(view);
    const auto getData = [&](Qt::ItemDataRole role) {
        return (header ? view->model()->headerData(header->logicalIndexAt(position), header->orientation(), role)
                       : view->indexAt(position).data(role))
            .toString();
    };
    if (header && header->logicalIndexAt(position) < 0)
        return {};
    return getData(Qt::ToolTipRole).isEmpty() ? getData(Qt::DisplayRole) : QString();
}

} // namespace

QStringList findGlossaryEntries(const QString &text)
{
    static const QRegularExpression colon("[:：]");
    QStringList lines;
    for (const QString &entry : buildGlossary()) {
        // A whole word, perhaps in the plural, but not the start of a name such as leaf-01.
        const QRegularExpression term("(?<![a-z])" + QRegularExpression::escape(entry.section(colon, 0, 0)) +
                                          "e?[sn]?(?![a-z]|-\\d)",
                                      QRegularExpression::CaseInsensitiveOption);
        if (lines.size() < maxGlossaryEntries && text.contains(term))
            lines << entry;
    }
    return lines;
}

GlossaryTips::GlossaryTips(QObject *owner) : QObject(owner)
{
    QCoreApplication::instance()->installEventFilter(this);
}

bool GlossaryTips::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::ToolTip || !watched->isWidgetType())
        return false;
    auto *widget = static_cast<QWidget *>(watched);
    const auto *help = static_cast<QHelpEvent *>(event);
    const QStringList lines = findGlossaryEntries(getTextAt(*widget, help->pos()));
    if (!lines.isEmpty())
        QToolTip::showText(help->globalPos(), escapeToolTip(lines.join("\n\n")), widget,
                           QRect(help->pos() - QPoint(8, 8), QSize(16, 16)));
    return !lines.isEmpty();
}

} // namespace railyard
