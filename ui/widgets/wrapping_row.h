#pragma once

#include <QLayout>

namespace ql {

/// A row that breaks into several when its widgets do not fit. A stretch takes the spare room of its line.
class WrappingRow : public QLayout {
public:
    explicit WrappingRow(QWidget* parent = nullptr);
    ~WrappingRow() override { qDeleteAll(items_); }

    void addStretch() { addItem(new QSpacerItem(0, 0)); }

    void addItem(QLayoutItem* item) override { items_ << item; }
    [[nodiscard]] int count() const override { return static_cast<int>(items_.size()); }
    [[nodiscard]] QLayoutItem* itemAt(int index) const override { return items_.value(index); }
    QLayoutItem* takeAt(int index) override { return index < count() ? items_.takeAt(index) : nullptr; }
    [[nodiscard]] Qt::Orientations expandingDirections() const override { return {}; }
    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override { return arrange({0, 0, width, 0}, false); }
    [[nodiscard]] QSize minimumSize() const override;
    [[nodiscard]] QSize sizeHint() const override { return minimumSize(); }
    void setGeometry(const QRect& area) override;

private:
    /// Returns the height that it takes.
    [[nodiscard]] int arrange(const QRect& area, bool moves) const;

    QList<QLayoutItem*> items_;
};

} // namespace ql
