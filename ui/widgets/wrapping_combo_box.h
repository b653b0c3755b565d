#pragma once

#include <QComboBox>

namespace ql {

/// It grows by a line where a plain one would cut off the chosen text.
class WrappingComboBox : public QComboBox {
public:
    WrappingComboBox();

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QRect textArea() const;
};

} // namespace ql
