#include "views/simulate/options_dialog.h"

#include "sim/run/run.h"
#include "sim/run/traffic.h"
#include "sim/workload/training_model.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/simulate/fault_editor.h"
#include "views/simulate/run_controls.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QTabWidget>

namespace railyard {
namespace {

std::optional<QString> trimOrNullopt(const QString &text)
{
    return text.trimmed().isEmpty() ? std::nullopt : std::optional(text.trimmed());
}

std::pair<QWidget *, QFormLayout *> createScrollingForm()
{
    auto *scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setWidget(new QWidget);
    return {scroll, new QFormLayout(scroll->widget())};
}

QString getOptionTitle(const QString &option)
{
    const std::map<QString, QString> titles{{"exact", {}},
                                            {"tp", Tr::tr("Tensor parallel (TP)")},
                                            {"pp", Tr::tr("Pipeline parallel (PP)")},
                                            {"dp", Tr::tr("Data parallel (DP)")},
                                            {"ep", Tr::tr("Expert parallel (EP)")},
                                            {"jobs", Tr::tr("Identical jobs")},
                                            {"job", Tr::tr("Job list")},
                                            {"checkpoint", Tr::tr("Checkpoint")},
                                            {"storage-servers", Tr::tr("Storage servers")},
                                            {"hosts", Tr::tr("Hosts")},
                                            {"senders", Tr::tr("Senders")},
                                            {"prefill-servers", Tr::tr("Prefill servers")},
                                            {"requests", Tr::tr("Requests")},
                                            {"load", Tr::tr("Offered load")},
                                            {"flow", Tr::tr("Flows")},
                                            {"seed", Tr::tr("Seed")}};
    return titles.contains(option) ? titles.at(option) : option;
}

QString getOptionValue(const Options &options, const QString &key)
{
    return options.contains(key) ? options.at(key) : QString();
}

} // namespace

OptionsDialog::OptionsDialog(const Analysis &analysis, Options options, QWidget *parent)
    : QDialog(parent), m_cluster(sim::buildCluster(analysis, sim::StoragePorts::Included)),
      m_options(std::move(options)), m_errorLabel(createLabel({}))
{
    setWindowTitle(tr("Workload"));
    auto *tabs = new QTabWidget;
    tabs->addTab(createTrafficPage(), tr("Traffic"));
    if (const auto model = sim::loadTrainingModel(getOptionValue(m_options, "training")))
        tabs->addTab(
            createSettingsPage("model", model->values,
                               tr("Parameters of %1. An empty field uses the default shown in grey.").arg(model->name)),
            tr("Model"));
    tabs->addTab(createFaultsPage(), tr("Faults"));
    const QString transportName =
        m_options.contains("transport") ? m_options.at("transport") : sim::selectDefaultPreset(m_cluster).name;
    const sim::Transport transport =
        sim::applyPlanSettings(sim::loadTransport(transportName).value_or(sim::presets().front()), m_cluster);
    tabs->addTab(
        createSettingsPage(
            "set", transport.values,
            tr("Grey values are the defaults of %1 for this plan. Values that you enter apply to both transports.")
                .arg(sim::getTransportTitle(transport.name))),
        tr("Transport"));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_errorLabel->setObjectName("problem");
    QPalette colours = m_errorLabel->palette();
    colours.setColor(QPalette::WindowText, Theme::current().error);
    m_errorLabel->setPalette(colours);
    m_errorLabel->hide();

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(tabs, 1);
    layout->addWidget(m_errorLabel);
    layout->addWidget(buttons);
    resize(680, 520);
}

QWidget *OptionsDialog::createTrafficPage()
{
    const auto [page, form] = createScrollingForm();
    const QStringList applicable = sim::listApplicableTrafficOptions(m_options) + QStringList{"seed"};
    for (const sim::OptionSpec &spec : sim::getOptionSpecs()) {
        const bool isOffered = applicable.contains(spec.name) || (spec.isTraffic && m_options.contains(spec.name)) ||
                               (spec.name == "job" && applicable.contains("jobs"));
        if (isOffered && spec.form != sim::OptionSpec::Form::Keyed &&
            !RunControls::handledOptions().contains(spec.name))
            addField(*form, spec);
    }
    return page;
}

void OptionsDialog::addField(QFormLayout &form, const sim::OptionSpec &spec)
{
    QWidget *field = nullptr;
    if (spec.form == sim::OptionSpec::Form::Flag) {
        auto *box = new QCheckBox(spec.help);
        box->setChecked(m_options.contains(spec.name));
        m_fields[spec.name] = [box] { return box->isChecked() ? std::optional(QString()) : std::nullopt; };
        field = box;
    } else if (spec.form == sim::OptionSpec::Form::List) {
        auto *lines = new QPlainTextEdit(getOptionValue(m_options, spec.name).replace(sim::listSeparator, '\n'));
        lines->setPlaceholderText(tr("%1 One per line.").arg(spec.help));
        lines->setTabChangesFocus(true);
        m_fields[spec.name] = [lines] {
            return trimOrNullopt(lines->toPlainText().trimmed().replace('\n', sim::listSeparator));
        };
        field = lines;
    } else {
        auto *line = new QLineEdit(getOptionValue(m_options, spec.name));
        line->setPlaceholderText(spec.help);
        m_fields[spec.name] = [line] { return trimOrNullopt(line->text()); };
        field = line;
    }
    field->setObjectName(spec.name);
    field->setToolTip(escapeToolTip(spec.help));
    form.addRow(getOptionTitle(spec.name), field);
}

QWidget *OptionsDialog::createFaultsPage()
{
    auto *editor =
        new FaultEditor(m_cluster, getOptionValue(m_options, "fault").split(sim::listSeparator, Qt::SkipEmptyParts));
    m_fields["fault"] = [editor] { return trimOrNullopt(editor->faults().join(sim::listSeparator)); };
    return editor;
}

QWidget *OptionsDialog::createSettingsPage(const QString &option, const std::map<QString, QString> &defaults,
                                           const QString &explanation)
{
    const auto [page, form] = createScrollingForm();
    form->addRow(createLabel(explanation, TextStyle::Muted));
    std::map<QString, QString> keys = defaults;
    for (const auto &entry : m_options)
        if (entry.first.startsWith(option + '.'))
            keys.try_emplace(entry.first.section('.', 1));
    for (const auto &[key, value] : keys) {
        auto *line = new QLineEdit(getOptionValue(m_options, option + '.' + key));
        line->setObjectName(option + '.' + key);
        line->setPlaceholderText(value);
        m_fields[line->objectName()] = [line] { return trimOrNullopt(line->text()); };
        form->addRow(key, line);
    }
    return page;
}

Options OptionsDialog::options() const
{
    Options result = m_options;
    for (const auto &[option, readValue] : m_fields) {
        result.erase(option);
        if (const std::optional<QString> value = readValue())
            result[option] = *value;
    }
    if (result.contains("job")) { // Each listed job names its own traffic.
        const QStringList applicable = sim::listApplicableTrafficOptions(result);
        std::erase_if(result, [&](const auto &option) {
            return sim::isTrafficOption(option.first) && !applicable.contains(option.first);
        });
    }
    return result;
}

void OptionsDialog::accept()
{
    QString errorMessage = findChild<FaultEditor *>()->addDraft();
    if (errorMessage.isEmpty())
        errorMessage = sim::validateOptions(m_cluster, options());
    m_errorLabel->setText(errorMessage);
    m_errorLabel->setVisible(!errorMessage.isEmpty());
    if (errorMessage.isEmpty())
        QDialog::accept();
}

} // namespace railyard
