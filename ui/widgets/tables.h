#pragma once

#include "ui/theme/comfort.h"

#include <QHeaderView>
#include <QTableView>

namespace ql {

/// A table to read: even columns, compact rows, nothing to edit.
inline void styleAsReport(QTableView& table) {
    table.setEditTriggers(QAbstractItemView::NoEditTriggers);
    table.setSelectionBehavior(QAbstractItemView::SelectRows);
    table.setTabKeyNavigation(false);
    table.setShowGrid(false);
    table.setAlternatingRowColors(true);
    table.setMinimumHeight(60);
    table.verticalHeader()->hide();
    table.verticalHeader()->setMinimumSectionSize(24);
    onZoom(&table, [&table] { table.verticalHeader()->setDefaultSectionSize(zoomed(24)); });
    table.horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table.horizontalHeader()->setTextElideMode(Qt::ElideRight);
    table.horizontalHeader()->setHighlightSections(false);
}

/// For a column whose figures can be much longer than the others'.
inline void fitColumn(QTableView& table, int column) {
    table.horizontalHeader()->setResizeContentsPrecision(0); // Only the rows in sight count.
    table.horizontalHeader()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
}

} // namespace ql
