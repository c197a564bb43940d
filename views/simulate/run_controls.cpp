#include "views/simulate/run_controls.h"

#include "sim/network/transport.h"
#include "sim/run/traffic.h"
#include "views/common/widgets.h"

#include <QComboBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace railyard {
namespace {

const QStringList trafficOptions{"collective", "training", "pattern", "flows", "flow", "job"};

QComboBox *createShrinkableComboBox(QWidget *parent, const QString &name, const QString &title)
{
    auto *choice = new QComboBox(parent);
    choice->setObjectName(name);
    choice->setToolTip(title);
    choice->setAccessibleName(title);
    choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    choice->setMaxVisibleItems(20);
    return choice;
}

/// Selects `value`. A value that is not listed, such as one from a file, is added under `title`.
void selectComboValue(QComboBox &choice, const QVariant &value, const QString &title)
{
    if (choice.findData(value) < 0)
        choice.addItem(title, value);
    choice.setCurrentIndex(choice.findData(value));
}

} // namespace

RunControls::RunControls(QWidget *action, QWidget *parent)
    : QWidget(parent), m_traffic(createShrinkableComboBox(this, "traffic", tr("Traffic"))),
      m_otherOptions(createLabel({}, TextStyle::Muted))
{
    listTraffic();
    QComboBox *size = addChoice(
        "size",
        tr("Total buffer size of a collective, as in nccl-tests, or the size of each transfer in a traffic pattern"));
    size->addItem(tr("Default size"), QString());
    for (const char *sizeText : {"1KiB", "64KiB", "1MiB", "4MiB", "16MiB", "64MiB", "128MiB", "256MiB", "512MiB",
                                 "1GiB", "2GiB", "4GiB", "8GiB", "16GiB"})
        size->addItem(toDisplayString(parseBytes(sizeText).value_or(Bytes())), QString(sizeText));
    QComboBox *algorithm = addChoice("algorithm", tr("Algorithm"));
    for (const auto &[title, value] : {std::pair{tr("Auto algorithm"), ""},
                                       {tr("Ring"), "ring"},
                                       {tr("Tree"), "tree"},
                                       {tr("NVLS"), "nvls"},
                                       {tr("SHARP"), "sharp"}})
        algorithm->addItem(title, QString(value));
    QComboBox *placement = addChoice("placement", tr("The order of the servers in the job"));
    placement->addItem(tr("Servers in order"), QString());
    placement->addItem(tr("Random order"), QString("random"));
    listTransports(*addChoice("transport", tr("Transport")), tr("The plan's transport"),
                   tr("The best transport that this plan's hardware supports"));
    listTransports(*addChoice("versus", tr("The transport to compare with, on the same cabling")),
                   tr("InfiniBand vs RoCEv2"), tr("RoCEv2 for an InfiniBand plan, InfiniBand for an Ethernet plan"));
    QPushButton *more = createButton(tr("More…"), [this] { Q_EMIT moreRequested(); });
    more->setObjectName("more");
    more->setToolTip(tr("Parallelism, jobs, checkpoints, faults, the seed and the transport's settings"));
    m_otherOptions->setObjectName("others");

    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(6);
    grid->addWidget(m_traffic, 0, 0, 1, 3);
    grid->addWidget(size, 0, 3, 1, 3);
    grid->addWidget(algorithm, 1, 0, 1, 3);
    grid->addWidget(placement, 1, 3, 1, 3);
    grid->addWidget(m_choices["transport"], 2, 0, 1, 3);
    grid->addWidget(m_choices["versus"], 2, 3, 1, 3);
    grid->addWidget(action, 0, 6, 1, 2);
    grid->addWidget(more, 1, 6, 1, 2);
    grid->addWidget(m_otherOptions, 3, 0, 1, 8);
    for (QWidget *button : {action, static_cast<QWidget *>(more)})
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (int column = 0; column < grid->columnCount(); ++column)
        grid->setColumnStretch(column, column < 6 ? 4 : 3);
    connect(m_traffic, &QComboBox::activated, this, &RunControls::applyTrafficSelection);
}

const QStringList &RunControls::handledOptions()
{
    static const QStringList options{"collective", "size",  "algorithm", "placement", "training",
                                     "pattern",    "flows", "transport", "versus"};
    return options;
}

QComboBox *RunControls::addChoice(const QString &option, const QString &title)
{
    QComboBox *choice = m_choices[option] = createShrinkableComboBox(this, option, title);
    connect(choice, &QComboBox::activated, this, [this, choice, option] {
        Options options = m_options;
        options[option] = choice->currentData().toString();
        if (options[option].isEmpty())
            options.erase(option);
        Q_EMIT edited(options);
    });
    return choice;
}

void RunControls::listTraffic()
{
    const auto addItems = [this](const QString &option, std::initializer_list<std::pair<QString, const char *>> items) {
        if (m_traffic->count() > 0)
            m_traffic->insertSeparator(m_traffic->count());
        for (const auto &[title, value] : items)
            m_traffic->addItem(title, QStringList{option, value});
    };
    addItems("collective", {{tr("All-reduce"), "all-reduce"},
                            {tr("All-to-all"), "all-to-all"},
                            {tr("All-gather"), "all-gather"},
                            {tr("Reduce-scatter"), "reduce-scatter"},
                            {tr("Broadcast"), "broadcast"}});
    addItems("training", {{tr("Training, dense"), "dense"}, {tr("Training, MoE"), "moe"}});
    addItems("pattern", {{tr("Incast"), "incast"},
                         {tr("Permutation"), "permutation"},
                         {tr("Pair test"), "pair"},
                         {tr("Prefill and decode"), "prefill-decode"}});
    addItems("flows", {{tr("Flows from a file…"), ""}});
}

void RunControls::listTransports(QComboBox &choice, const QString &defaultLabel, const QString &explanation)
{
    choice.addItem(defaultLabel, QString());
    choice.setItemData(0, explanation, Qt::ToolTipRole);
    for (const sim::Transport &preset : sim::presets()) {
        choice.addItem(sim::getTransportTitle(preset.name), preset.name);
        choice.setItemData(choice.count() - 1, preset.summary, Qt::ToolTipRole);
    }
}

/// Removes the options of the previous traffic kind, including the size unless one collective replaces another.
void RunControls::applyTrafficSelection()
{
    QStringList choice = m_traffic->currentData().toStringList();
    if (choice[0] == "flows" && choice[1].isEmpty())
        choice[1] =
            QFileDialog::getOpenFileName(this, tr("Open Flows"), {}, tr("Tables (*.csv *.tsv *.txt);;All files (*)"));
    if (choice[1].isEmpty())
        return showTraffic();
    const QStringList before = sim::listApplicableTrafficOptions(m_options);
    const QStringList after = sim::listApplicableTrafficOptions({{choice[0], choice[1]}});
    Options options = m_options;
    std::erase_if(options, [&](const auto &option) {
        const QString name = option.first.section('.', 0, 0);
        const bool isTrafficSpecific =
            trafficOptions.contains(name) || name == "algorithm" || (name == "size" && before != after);
        return sim::isTrafficOption(option.first) && (isTrafficSpecific || !after.contains(name));
    });
    options[choice[0]] = choice[1];
    Q_EMIT edited(options);
}

void RunControls::showOptions(const Options &options)
{
    m_options = options;
    showTraffic();
    const QStringList applicable = sim::listApplicableTrafficOptions(options);
    for (const auto &[option, choice] : m_choices) {
        const QString value = options.contains(option) ? options.at(option) : QString();
        const bool isDefault = value == "auto" || value == "ordered";
        selectComboValue(*choice, isDefault ? QString() : value, QFileInfo(value).fileName());
        choice->setEnabled(!sim::isTrafficOption(option) || applicable.contains(option) || !value.isEmpty());
    }
    showOtherOptions();
}

void RunControls::showTraffic()
{
    QStringList traffic{"collective", "all-reduce"};
    for (const QString &option : trafficOptions)
        if (m_options.contains(option))
            traffic = QStringList{option, m_options.at(option)};
    selectComboValue(*m_traffic, traffic,
                     traffic[0] == "job"    ? tr("Job list")
                     : traffic[0] == "flow" ? tr("Flow list")
                                            : QFileInfo(traffic[1]).fileName());
}

void RunControls::showOtherOptions()
{
    constexpr int maxLength = 120;
    QStringList otherOptions;
    for (const auto &[option, value] : m_options)
        if (!handledOptions().contains(option) && option != "flow")
            otherOptions << (option.section('.', -1) + ' ' + value).trimmed();
    const QString text = otherOptions.join(" · ");
    m_otherOptions->setText(text.size() > maxLength ? text.left(maxLength) + u'…' : text);
    m_otherOptions->setToolTip(escapeToolTip(otherOptions.join('\n')));
    m_otherOptions->setVisible(!otherOptions.isEmpty());
}

} // namespace railyard
