#pragma once

#include "core/run/snapshot.h"
#include "ui/theme/comfort.h"

#include <QAbstractListModel>
#include <QStyledItemDelegate>

namespace ql {

/// The dead letters of a snapshot, oldest first. Rows are fetched as they are scrolled to.
class DeadLetterList : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr int detailRole = Qt::UserRole;

    using QAbstractListModel::QAbstractListModel;

    /// Keeps the selection if letters have only been added. A story may have other things than orders.
    void present(std::shared_ptr<const Snapshot> snapshot, bool areOrders = true);
    [[nodiscard]] const DeadLetter& at(int row) const { return snapshot_->deadLetters[static_cast<std::size_t>(row)]; }
    [[nodiscard]] int total() const { return snapshot_ ? static_cast<int>(snapshot_->deadLetters.size()) : 0; }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : rows_; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] bool canFetchMore(const QModelIndex& parent) const override {
        return !parent.isValid() && rows_ < total();
    }
    void fetchMore(const QModelIndex& parent) override;

private:
    static constexpr int batch = 200;

    std::shared_ptr<const Snapshot> snapshot_;
    int rows_ = 0;
    bool isFetching_ = false;
    bool areOrders_ = true;
};

/// Draws a dead letter as its card, its reason and its attempts.
class DeadLetterDelegate : public QStyledItemDelegate {
public:
    explicit DeadLetterDelegate(DeadLetterList* list) : QStyledItemDelegate(list), list_(list) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {zoomed(200), zoomed(54)};
    }

private:
    DeadLetterList* list_;
};

} // namespace ql
