#include "model/documents/revisions.h"

#include "model/plan_file/plan_digest.h"
#include "model/plan_file/plan_file.h"

namespace railyard {

Result<void> issueRevision(Plan &plan, const QString &name, const QString &note, QDate date)
{
    if (name.trimmed().isEmpty())
        return makeError(Tr::tr("A revision needs a name."));
    if (findRevision(plan, name.trimmed()))
        return makeError(Tr::tr("Revision %1 has already been issued.").arg(name.trimmed()));
    Plan strippedPlan = plan;
    strippedPlan.header.documents = {};
    strippedPlan.header.review = {};
    Revision revision{name.trimmed(), date, note.trimmed(), computeRevisionDigest(plan),
                      qCompress(encodePlan(strippedPlan))};
    plan.header.documents.modify().revisions.push_back(std::move(revision));
    return {};
}

QString suggestRevisionName(const Plan &plan)
{
    const std::vector<Revision> &issued = plan.header.documents->revisions;
    if (issued.empty())
        return "A";
    const QString &last = issued.back().name;
    if (last.size() == 1 && last >= "A")
        for (char16_t letter = last[0].unicode(); letter < u'Z'; ++letter)
            if (QString next = QChar(letter + 1); !findRevision(plan, next))
                return next;
    qint64 number = qint64(std::max(last.toInt(), int(issued.size()))) + 1;
    while (findRevision(plan, QString::number(number)))
        ++number;
    return QString::number(number);
}

Result<Revision> findRevision(const Plan &plan, const QString &name)
{
    const std::vector<Revision> &issued = plan.header.documents->revisions;
    if (issued.empty())
        return makeError(Tr::tr("No revision of this plan has been issued."));
    QStringList names;
    for (const Revision &revision : issued) {
        if (revision.name.compare(name, Qt::CaseInsensitive) == 0)
            return revision;
        names << revision.name;
    }
    if (name.isEmpty())
        return issued.back();
    return makeError(Tr::tr("There is no revision \"%1\". The plan has: %2.").arg(name, names.join(", ")));
}

bool matchesLastRevision(const Plan &plan)
{
    const std::vector<Revision> &issued = plan.header.documents->revisions;
    return !issued.empty() && issued.back().stateDigest == computeRevisionDigest(plan);
}

QString formatRevisionCaption(const Plan &plan)
{
    const Result<Revision> last = findRevision(plan, {});
    if (!last)
        return Tr::tr("No revision issued");
    return matchesLastRevision(plan) ? Tr::tr("Revision %1 of %2").arg(last->name, last->date.toString(Qt::ISODate))
                                     : Tr::tr("Changed since revision %1; not issued").arg(last->name);
}

} // namespace railyard
