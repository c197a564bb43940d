#include "views/design/pod_form.h"

#include "model/generator/pod_options.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QSpinBox>

namespace railyard {
namespace {

constexpr int maxServers = 1 << 18;

QSpinBox *createCountSpinBox(int min, int max)
{
    auto *box = new QSpinBox;
    box->setRange(min, max);
    box->setGroupSeparatorShown(true);
    return box;
}

} // namespace

PodForm::PodForm(const Catalog &catalog, PodRequest initial, QWidget *parent)
    : QTabWidget(parent), m_catalog(catalog), m_initial(std::move(initial))
{
    addFabricPage();
    addNetworksPage();
    addSitePage();
    addCablingPage();
}

PodRequest PodForm::request() const
{
    PodRequest request = m_initial;
    for (const auto &readField : m_readers)
        readField(request);
    // A field applies only if the option that it depends on is selected.
    if (request.storage != PodStorage::Separate)
        request.storageSwitch.clear();
    if (request.storage == PodStorage::None)
        request.storageNodeCount = 0;
    if (request.secondHallDistance == Millimetres{})
        request.hallLinkCount = 0;
    return request;
}

QFormLayout *PodForm::addPage(const QString &title)
{
    auto *page = new QWidget;
    addTab(page, title);
    auto *form = new QFormLayout(page);
    form->setContentsMargins(2, 12, 2, 0);
    return form;
}

QComboBox *PodForm::addChoice(QFormLayout *form, const QString &label,
                              const QList<std::pair<QString, QVariant>> &choices,
                              const std::function<void(PodRequest &, const QVariant &)> &setValue)
{
    auto *box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(26);
    box->setAccessibleName(label);
    for (const auto &[text, value] : choices)
        box->addItem(text, value);
    const auto initial = std::ranges::find_if(choices, [&](const auto &choice) {
        PodRequest candidate = m_initial;
        setValue(candidate, choice.second);
        return toOptionValues(candidate) == toOptionValues(m_initial);
    });
    if (initial == choices.end())
        box->addItem(tr("Unchanged"));
    box->setCurrentIndex(int(initial - choices.begin()));
    form->addRow(label, box);
    connect(box, &QComboBox::currentIndexChanged, this, &PodForm::changed);
    m_readers.emplace_back([box, setValue, choiceCount = choices.size()](PodRequest &request) {
        if (box->currentIndex() < choiceCount)
            setValue(request, box->currentData());
    });
    return box;
}

QSpinBox *PodForm::addCount(QFormLayout *form, const QString &label, int PodRequest::*field, int max,
                            const QString &zeroLabel)
{
    return addNumber(form, label, max, zeroLabel, m_initial.*field,
                     [field](PodRequest &request, int value) { request.*field = value; });
}

QCheckBox *PodForm::addFlag(QFormLayout *form, const QString &text, bool PodRequest::*field)
{
    auto *box = new QCheckBox(text);
    box->setChecked(m_initial.*field);
    form->addRow(box);
    connect(box, &QCheckBox::toggled, this, &PodForm::changed);
    m_readers.emplace_back([box, field](PodRequest &request) { request.*field = box->isChecked(); });
    return box;
}

QSpinBox *PodForm::addNumber(QFormLayout *form, const QString &label, int max, const QString &zeroLabel, int initial,
                             const std::function<void(PodRequest &, int)> &setValue)
{
    QSpinBox *box = createCountSpinBox(zeroLabel.isEmpty() ? 1 : 0, max);
    box->setSpecialValueText(zeroLabel);
    box->setValue(initial);
    box->setAccessibleName(label);
    form->addRow(label, box);
    connect(box, &QSpinBox::valueChanged, this, &PodForm::changed);
    m_readers.emplace_back([box, setValue, initial](PodRequest &request) {
        if (box->value() != initial) // The request may hold a fraction.
            setValue(request, box->value());
    });
    return box;
}

QList<std::pair<QString, QVariant>> PodForm::listPartChoices(PartKind kind) const
{
    QList<std::pair<QString, QVariant>> choices;
    for (const DevicePartPtr &part : m_catalog.devices(kind))
        choices.emplace_back(part->name, part->id);
    return choices;
}

void PodForm::addFabricPage()
{

    QFormLayout *form = addPage(tr("Fabric"));
    QComboBox *server = addChoice(form, tr("Server"), listPartChoices(PartKind::Server),
                                  [](PodRequest &request, const QVariant &id) { request.server = id.toString(); });
    QSpinBox *servers = addCount(form, tr("Server count"), &PodRequest::serverCount, maxServers, {});
    QSpinBox *gpus = createCountSpinBox(1, maxServers);
    gpus->setKeyboardTracking(false);
    form->addRow(tr("GPUs"), gpus);
    QComboBox *adapter =
        addChoice(form, tr("NIC"),
                  QList<std::pair<QString, QVariant>>{{tr("Server default"), {}}} + listPartChoices(PartKind::Adapter),
                  [](PodRequest &request, const QVariant &id) { request.adapter = id.toString(); });
    addChoice(form, tr("Switch"), listPartChoices(PartKind::Switch),
              [](PodRequest &request, const QVariant &id) { request.switchModel = id.toString(); });

    const auto getServerSpec = [this] { return m_catalog.device(request().server)->server; };
    const auto syncWithServer = [=] {
        const QSignalBlocker blocker(gpus);
        gpus->setSingleStep(std::max(1, getServerSpec().gpuCount));
        gpus->setValue(servers->value() * getServerSpec().gpuCount);
        adapter->setEnabled(getServerSpec().fittedAdapter != nullptr);
        if (!adapter->isEnabled())
            adapter->setCurrentIndex(0);
    };
    connect(server, &QComboBox::currentIndexChanged, this, syncWithServer);
    connect(servers, &QSpinBox::valueChanged, this, syncWithServer);
    connect(gpus, &QSpinBox::valueChanged, this, [=](int count) {
        servers->setValue((count + getServerSpec().gpuCount - 1) / std::max(1, getServerSpec().gpuCount));
        syncWithServer();
    });
    syncWithServer();

    addChoice(form, tr("Topology"),
              {{tr("Rail-optimised"), int(PodTopology::Rail)},
               {tr("Top of rack"), int(PodTopology::TopOfRack)},
               {tr("Rail-only"), int(PodTopology::RailOnly)}},
              [](PodRequest &request, const QVariant &value) { request.topology = PodTopology(value.toInt()); });
    QList<std::pair<QString, QVariant>> ratios;
    for (const double ratio : {1.0, 1.5, 2.0, 3.0, 4.0, 8.0})
        ratios.emplace_back(tr("%1:1").arg(QLocale().toString(ratio)), ratio);
    addChoice(form, tr("Oversubscription"), ratios,
              [](PodRequest &request, const QVariant &ratio) { request.oversubscription = ratio.toDouble(); });
    addCount(form, tr("Tiers"), &PodRequest::tierCount, 3, tr("As needed"));
    addCount(form, tr("Spines"), &PodRequest::spineCount, 100'000, tr("As needed"));
    addCount(form, tr("Planes"), &PodRequest::planeCount, 16, tr("One per GPU port"));
    addCount(form, tr("Servers per leaf"), &PodRequest::serversPerLeaf, 1024, tr("Scalable unit (SU)"));
    addCount(form, tr("Cabled NICs"), &PodRequest::adaptersPerServer, 64, tr("All"))
        ->setToolTip(tr("An inference pod cables one NIC per server."));
}

void PodForm::addNetworksPage()
{
    QFormLayout *form = addPage(tr("Networks"));
    addChoice(form, tr("Storage"),
              {{tr("None"), int(PodStorage::None)},
               {tr("Separate network"), int(PodStorage::Separate)},
               {tr("Converged (Ethernet)"), int(PodStorage::Converged)}},
              [](PodRequest &request, const QVariant &value) { request.storage = PodStorage(value.toInt()); });
    addChoice(form, tr("Storage switch"),
              QList<std::pair<QString, QVariant>>{{tr("Same as compute"), {}}} + listPartChoices(PartKind::Switch),
              [](PodRequest &request, const QVariant &id) { request.storageSwitch = id.toString(); });
    addCount(form, tr("Storage nodes"), &PodRequest::storageNodeCount, 4096, tr("One per 8 servers"));
    addFlag(form, tr("Out-of-band management network (BMC)"), &PodRequest::hasManagement);
    addFlag(form, tr("Two UFM hosts per InfiniBand plane"), &PodRequest::hasFabricManagers);
}

void PodForm::addSitePage()
{
    QFormLayout *form = addPage(tr("Site"));
    QSpinBox *power = addNumber(form, tr("Rack power"), 1000, {}, int(m_initial.rackPower.value / 1000),
                                [](PodRequest &request, int kilowatts) { request.rackPower = {kilowatts * 1000.0}; });
    power->setSuffix(tr(" kW"));

    addCount(form, tr("Servers at full build-out"), &PodRequest::finalServerCount, maxServers, tr("No later phase"))
        ->setToolTip(tr("Spines, panels and trunks are sized for this many servers from day one, so that expansion "
                        "needs no recabling."));
    addNumber(form, tr("Distance to second hall"), 1'000'000, tr("One hall"),
              int(toMetres(m_initial.secondHallDistance)),
              [](PodRequest &request, int distance) { request.secondHallDistance = metres(distance); })
        ->setSuffix(tr(" m"));
    addCount(form, tr("Inter-hall links"), &PodRequest::hallLinkCount, 1024, tr("16 per plane"));
}

void PodForm::addCablingPage()
{
    QFormLayout *form = addPage(tr("Cabling"));
    addChoice(form, tr("Cabling"),
              {{tr("Point-to-point"), int(PodCabling::Direct)},
               {tr("Structured uplinks"), int(PodCabling::StructuredUplinks)},
               {tr("Structured cabling"), int(PodCabling::Structured)}},
              [](PodRequest &request, const QVariant &value) { request.cabling = PodCabling(value.toInt()); });
    addPartConstraintFields(form, tr("Host link"), &PodRequest::hostLinkConstraints);
    addPartConstraintFields(form, tr("Spine"), &PodRequest::spineLinkConstraints);
    addPartConstraintFields(form, tr("Core"), &PodRequest::coreLinkConstraints);
}

void PodForm::addPartConstraintFields(QFormLayout *form, const QString &tier, PartConstraints PodRequest::*field)
{
    static const std::vector<std::set<Medium>> mixes{
        {},
        {Medium::Fibre, Medium::PassiveCopper, Medium::ActiveCopper, Medium::ActiveOptical},
        {Medium::Fibre, Medium::PassiveCopper},
        {Medium::PassiveCopper, Medium::ActiveCopper},
        {Medium::ActiveOptical}};
    addChoice(form, tr("%1 media").arg(tier),
              {{tr("Transceivers and patch cords"), 0},
               {tr("Cheapest with enough reach"), 1},
               {tr("DAC, else transceivers"), 2},
               {tr("Copper only"), 3},
               {tr("AOC only"), 4}},
              [field](PodRequest &request, const QVariant &mix) { (request.*field).media = mixes[mix.toInt()]; });

    QList<std::pair<QString, QVariant>> suppliers{
        {tr("Device vendor"), QString()}, {tr("Cheapest"), "any"}, {tr("Generic"), "generic"}};
    for (const ModulePartPtr &module : m_catalog.modules())
        if (const std::pair<QString, QVariant> vendorChoice(module->vendor, module->vendor);
            !module->vendor.isEmpty() && !suppliers.contains(vendorChoice))
            suppliers << vendorChoice;
    addChoice(form, tr("%1 supplier").arg(tier), suppliers,
              [field](PodRequest &request, const QVariant &name) { (request.*field).supplier = name.toString(); });

    auto *lengths = new QLineEdit;
    lengths->setPlaceholderText(tr("All, or metres such as 3 5 10"));
    lengths->setValidator(
        new QRegularExpressionValidator(QRegularExpression(R"((([1-9]\d{0,3}|0(?=\.|$))(\.[1-9]?\d?)? ?)*)"), lengths));
    for (const Millimetres length : (m_initial.*field).lengths)
        lengths->insert(toCanonicalString(toMetres(length)) + ' ');
    form->addRow(tr("%1 lengths").arg(tier), lengths);
    connect(lengths, &QLineEdit::textChanged, this, &PodForm::changed);
    m_readers.emplace_back([lengths, field](PodRequest &request) {
        (request.*field).lengths = parseLengths(lengths->text()).value_or(std::vector{Millimetres{}});
    });
}

} // namespace railyard
