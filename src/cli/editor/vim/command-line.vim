" Keeps the command line from the real computer: Tab completes simulated paths, and some commands are turned down.
let s:modifiers = '^[: ]*\%(\%(vert\%[ical]\|tab\|bel\%[owright]\|bo\%[tright]\|to\%[pleft]\|sil\%[ent]!\=\)\s\+\)*'
let s:shellCommand = s:modifiers . '\%(sh\%[ell]\|ter\%[minal]\|st\%[op]\|sus\%[pend]\)\>'
let s:realFileCommand = s:modifiers . '\%(mk\%[exrc]\|mkv\%[imrc]\|mks\%[ession]\|mkview\=\|wv\%[iminfo]\|wundo'
      \ . '\|[lt]\=cd\|chd\%[ir]\|ha\%[rdcopy]\)\a\@!'
      \ . '\|' . s:modifiers . '\%(redir\=!\=\s*>\|so\%[urce]!\=\s\+/\)'
let s:fileCommand = s:modifiers . '[%0-9.,$''<>]*\%(e\%[dit]\|r\%[ead]\|w\%[rite]\|wq\|x\|sav\%[eas]\|sp\%[lit]'
      \ . '\|vs\%[plit]\|tabe\%[dit]\|tabnew\|v\=new\|vie\%[w]\|diffs\%[plit]\|so\%[urce]\|Ex\%[plore]\)!\=\s'

function! s:TurnDown() abort
  let line = getcmdline()
  if line =~# s:shellCommand
    let reason = s:start.noShell
  elseif line =~# s:realFileCommand
    let reason = 'not simulated: this would use your own computer''s disk'
  else
    return
  endif
  " An older vim goes on, and finds no shell but ours.
  if exists('*setcmdline')
    call setcmdline('')
  endif
  call s:SayLater(reason, 'ErrorMsg')
endfunction

function! s:RefuseToSuspend() abort
  call s:Say(s:start.noShell, 'ErrorMsg')
endfunction

function! s:PathsFor(word) abort
  let folder = matchstr(a:word, '.*/')
  let stem = a:word[len(folder):]
  let name = s:FullName(folder ==# '' ? '.' : folder)
  let names = get(s:Ask({'kind': 'read', 'name': name}), 'names', [])
  call filter(names, {_, each -> stridx(each, stem) == 0 && (stem !=# '' || each !~# '^\.')})
  return map(names, {_, each -> folder . fnameescape(each)})
endfunction

" Each Tab gives the next path that fits, as vim's own does.
function! TrainerCompletePath() abort
  let line = getcmdline()[:-2]
  if line !=# get(s:, 'completed', '') || len(s:paths) < 2
    let word = matchstr(line, '[^ !]*$')
    let s:head = strpart(line, 0, len(line) - len(word))
    let s:paths = s:PathsFor(word)
  else
    let s:paths = s:paths[1:] + s:paths[:0]
  endif
  let s:completed = empty(s:paths) ? line : s:head . s:paths[0]
  return s:completed
endfunction

" Not by a mapping, which 'paste' would turn off. Where vim is not to complete, Tab types itself and is seen here.
function! s:WatchForTab() abort
  let line = getcmdline()
  let isAtPath = line =~# s:fileCommand || line =~# '^[%0-9.,$''<>]*r\=!'
  let &wildchar = isAtPath ? 0 : char2nr("\t")
  if isAtPath && line =~# '\t$'
    call feedkeys("\<C-\>eTrainerCompletePath()\<CR>", 'in')
  endif
endfunction

augroup SimulatedHost
  autocmd CmdlineChanged : call s:WatchForTab()
  autocmd CmdlineLeave : if !get(v:event, 'abort', 0) | call s:TurnDown() | endif
  " One that was opened all the same, by a mapping or by a full path.
  if exists('##TerminalOpen')
    autocmd TerminalOpen * call job_stop(term_getjob(str2nr(expand('<abuf>'))), 'kill')
  elseif exists('##TermOpen')
    autocmd TermOpen * call jobstop(b:terminal_job_id)
  endif
augroup END
noremap <silent> <C-Z> :<C-U>call <SID>RefuseToSuspend()<CR>
