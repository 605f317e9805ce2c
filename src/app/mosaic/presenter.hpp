// Mathmosaic in the page.
#pragma once

#include <memory>

#include "app/presenter.hpp"

namespace gridcade::mosaic {

std::unique_ptr<app::GamePresenter> make_presenter(StateType type);

}  // namespace gridcade::mosaic
