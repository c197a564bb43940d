#pragma once

#include "model/import/link_list.h"
#include "model/import/sheet/sheet_layout.h"

#include <QJsonObject>

// One reader for each format that lists links by name. `fileName` is used in notes. All throw ParseError.
namespace railyard {

void readLinkSheet(const Grid &grid, const SheetLayout &layout, const QString &fileName, LinkList &list);

bool isDot(const QByteArray &text);
void readDot(const QByteArray &text, const QString &fileName, LinkList &list);

bool isAirTopology(const QJsonObject &document);
void readAirTopology(const QJsonObject &document, const QString &fileName, LinkList &list);

} // namespace railyard
