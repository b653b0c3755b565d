#pragma once

#include "core/run/snapshot.h"

#include <QAbstractTableModel>

namespace ql {

/// The per-minute table of a snapshot. The minute that is still open shows in italics.
class MinuteTable : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void present(std::shared_ptr<const Snapshot> snapshot);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::shared_ptr<const Snapshot> snapshot_;
};

} // namespace ql
