#include "sim/report/statement_text.h"
#include "tests/support/suite.h"

namespace railyard::test {

class ReportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void formatsEachArgumentByItsType()
    {
        const sim::Note note{sim::NoteKind::SeedVariation, {sim::Plural{5}, Seconds{0.002}, Seconds{0.003}}};
        QCOMPARE(sim::formatStatement(note), "Run-to-run variation over 5 seeds: 2.00 ms to 3.00 ms.");
    }

    void keepsPlaceholderInUserTextLiteral()
    {
        const sim::Note note{sim::NoteKind::Oversubscribed, {QString("leaf %2"), sim::Number{4, 2}}};
        QCOMPARE(sim::formatStatement(note), "leaf %2 is oversubscribed 4.00:1.");
    }

    void ordersContextCauseAndDetails()
    {
        const sim::Bottleneck bottleneck{.cause = {sim::BottleneckKind::NoTraffic},
                                         .context = {{sim::NoteKind::JobsContend}},
                                         .details = {{sim::NoteKind::FaultFreeTime, {Seconds{0.002}}}}};
        QCOMPARE(sim::formatBottleneck(bottleneck),
                 "The jobs contend for the same links. No data is sent. Without faults, the run takes 2.00 ms.");
    }
};

const SuiteRegistration<ReportTest> reportTest;

} // namespace railyard::test

#include "report_test.moc"
