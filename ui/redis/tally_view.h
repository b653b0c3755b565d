#pragma once

#include "core/redis/name_tally.h"

#include <QWidget>

namespace ql {

/// Names and their counts, in columns, as large as fits. They are in the order of the alphabet, so that none moves.
class TallyView : public QWidget {
public:
    TallyView();

    void display(const std::vector<redis::NamedWork>& tally);
    /// In pixels. Names for which the smallest leaves no room are only counted.
    void setTypeSizes(int smallest, int largest);
    /// What all names need in the smallest type, at that height.
    [[nodiscard]] int widthAt(int room) const;

    struct Grid {
        int pixels = 0;
        int rows = 1;
        int columns = 1;
    };
    [[nodiscard]] Grid grid() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Entry {
        QString name;
        Count done = 0;
        bool isPresent = false;
    };

    [[nodiscard]] int columnsFor(int rows) const;
    static void paintEntry(QPainter& painter, const QRect& cell, const Entry& entry, Count most);

    std::vector<redis::NamedWork> tally_;
    std::vector<Entry> entries_;
    int smallest_ = 13;
    int largest_ = 16;
};

} // namespace ql
