// The page fetches the code of the dialogs, the editor and the games' variants only when one is first needed, which
// keeps a first visit small.
#pragma once

/// Puts a function, with all that only it calls, into that second file; scripts/split-program.mjs finds it by its tag.
/// Such a function may be called only by way of `app::with_dialog_code`, or for a dialog that was opened so.
#define GRIDCADE_ON_DEMAND [[gnu::abi_tag("on_demand"), gnu::noinline, gnu::used]]
